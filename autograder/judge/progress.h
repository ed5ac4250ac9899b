// Verdicts on several exercises, each reached in a process of its own.
#pragma once

#include "judge/judge.h"

// Returns {format, seed, score, max_score, exercises}. Verdicts on the
// learner's own files are kept under build/results; with `may_reuse`, one is
// used again while the file, the seed and the grader are all the same.
json_t *progress_judge(struct exercises exercises, struct judging judging,
                       bool may_reuse);

// The first exercise in those results that has not passed, or NULL.
const struct exercise *progress_next(const json_t *results);

// Changes whenever `make` rebuilds any part of the grader.
const char *progress_grader_version(void);
