// Grading a roster. Each student has a result file, OUT/results/KEY.json, that
// is replaced whole after each exercise; a verdict in it is used again while
// the source, the seed, the assignment and the grader are all the same.
#pragma once

#include "classroom/student.h"
#include "course/assignment.h"

struct classroom {
  struct roster roster;
  const struct assignment *assignment;
  uint32_t seed;
  const char *out;
};

// Brings every result file up to date, on all cores, and sets each student's
// `result` from theirs. Returns how many answers had to be judged.
size_t marking_run(const struct classroom *room);
