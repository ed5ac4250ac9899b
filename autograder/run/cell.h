// A confined host, in a jail that holds what it needs and no more: neither the
// reference's copy of the library under test, nor any recording.
#pragma once

#include "confine/jail.h"
#include "course/course.h"
#include "run/outcome.h"

struct cell {
  struct jail *jail;
  int programs; // The folder that they are put in.
};

// Starts a host with the exercise's library from `folder`.
struct cell cell_open(const struct exercise *exercise, const char *folder,
                      const int fds[SPAWN_MOST_FDS]);

// Copies a program in, and returns its path as the host sees it.
const char *cell_admit(struct cell cell, const char *program);

// Names what the confinement did to a run, and strikes out what only a host
// that has been taken over could say. `has_replied` is whether the host did.
void cell_review(struct cell cell, bool has_replied, struct outcome *outcome);

void cell_close(struct cell cell);
