// Verdicts on several exercises, each reached in a process of its own.
#pragma once

#include "judge/judge.h"

// Returns {format, seed, score, max_score, exercises}. Verdicts on the
// learner's own files are kept under build/results; with `may_reuse`, one is
// used again while the file, the seed and the grader are all the same.
json_t *progress_judge(struct exercises exercises, struct judging judging,
                       bool may_reuse);

// The same for answers that have been read already. None is kept.
json_t *progress_judge_answers(const struct answer answers[], size_t count,
                               struct judging judging);

// Those results, given each exercise's.
json_t *progress_sum(json_t *exercises, uint32_t seed);

// The first exercise in those results that has not passed, or NULL.
const struct exercise *progress_next(const json_t *results);

// The first failure of the learner's own file, or NULL if it passes.
const json_t *progress_failure(const struct exercise *exercise);

// The next of the learner's exercises after `done` that has not passed, going
// round to the start of the book. NULL if there is none.
const struct exercise *progress_after(const struct exercise *done);
