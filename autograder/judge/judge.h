// The verdict on one answer. It depends on the answer and the seed alone.
#pragma once

#include <stdint.h>

#include "common/json.h"
#include "compile/answer.h"

enum { DEFAULT_SEED = 1 };

struct judging {
  const char *folder; // Where the answers are, or NULL for exercises/.
  uint32_t seed;
  size_t workers;
  const struct trials *rehearsed; // From judge_rehearse(), or NULL.
};

// Puts the reference through all of an exercise's trials. Any number of answers
// can then be judged, here or in forks, without running it again.
const struct trials *judge_rehearse(const struct exercise *exercise,
                                    struct judging judging);

// Builds the answer and runs its checks. book/manual/results.md describes the
// object that comes back.
json_t *judge(struct answer answer, struct judging judging);

// A hash of all that decides a verdict, besides the answer.
const char *judge_terms(const struct exercise *exercise, uint32_t seed);
