// An instructor's own exercises and scenarios. Each is copied to a folder under
// build/private/ that is named by its contents, and is compiled and recorded
// there once. `place` is the line of the assignment to blame for a mistake.
#pragma once

#include "course/course.h"

// The exercise in `folder`: a new one, or a variant if it has a stock name.
struct exercise *private_exercise(const char *place, const char *folder);

// Adds the program at `path` to the exercise's checks, as a private scenario.
void private_add_scenario(const char *place, struct exercise *exercise,
                          const char *path, int points);

// The same, for one whose program and recording are at `stem` already.
struct check private_add_recorded(struct exercise *exercise, const char *stem,
                                  int points);
