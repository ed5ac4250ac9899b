// The files that are derived from a solution: its starter, and the mistakes
// that the grader is tested against.
#pragma once

#include "course/course.h"

// The solution, with each marked region replaced by its TODO.
const char *variant_starter(const struct exercise *exercise);

// Has the learner taken out any of the starter's NOT_STARTED() lines?
bool variant_is_started(const struct exercise *exercise, const char *source);

// The solution, with the edits of solutions/CHAPTER/NAME.wrong/MISTAKE.diff.
const char *variant_wrong(const struct exercise *exercise, const char *mistake);
