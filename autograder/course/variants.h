// The files that are derived from a solution: its starter, and the mistakes
// that the grader is tested against.
#pragma once

#include "course/course.h"

// The solution, with each marked region replaced by its TODO.
const char *variant_starter(const struct exercise *exercise);

size_t variant_count_gaps(const char *source);

// Has the learner taken out any of the starter's NOT_STARTED() lines? This
// needs no solution: the build has counted them.
bool variant_is_started(const struct exercise *exercise, const char *source);

// The solution, with the edits of solutions/CHAPTER/NAME.wrong/MISTAKE.diff.
const char *variant_wrong(const struct exercise *exercise, const char *mistake);
