// Finding the exercises' files among whatever a student has handed in.
#pragma once

#include "classroom/student.h"
#include "classroom/walk.h"

// The exercise that a file of this name is meant for, or NULL.
const struct exercise *hand_in_exercise(const char *path);

// Is it made by a tool, or a part of the repository that is not a student's?
bool hand_in_is_clutter(const char *path);

// How long the name is without ".zip", ".tar.gz" or the like.
size_t hand_in_stem_size(const char *name);

// Takes in one entry, which is at `path` within the student's hand-in. Returns
// whether there is any point in looking further.
bool hand_in_take(struct student *student, const char *path,
                  const struct entry *entry);

// Sets student->answers. Where the choice is not clear, that is a refusal.
void hand_in_choose(struct student *student);
