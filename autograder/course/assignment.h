// An assignment: which exercises count, for how much, and what students do not
// get to see. book/manual/assignments.md has the format.
#pragma once

#include <stdint.h>
#include <time.h>

#include "course/course.h"

struct assignment {
  const char *path; // NULL for the whole course.
  const char *title;
  const char *private_folder; // Or NULL.
  bool has_seed;
  uint32_t seed;
  time_t due;                 // 0 if there is no date.
  struct exercises exercises; // In the order of the file.
};

// Reads the file, and builds whatever is private. From then on course_all() is
// the assignment's exercises. A mistake is a usage error that names its line.
const struct assignment *assignment_read(const char *path);

// Every exercise at its own points, with nothing private.
const struct assignment *assignment_of_course(void);

// May students see what is private? Not before the due date, and never if there
// is none.
bool assignment_is_due(const struct assignment *assignment);
