// The account of an exercise's first failure, as JSON. book/manual/results.md
// lists its fields.
#pragma once

#include "common/json.h"
#include "compile/answer.h"
#include "judge/trial.h"

// The answer could not be run at all.
json_t *failure_of_refusal(const struct answer *answer);

// `trial` failed `check`: its own, or the one for leaks. `folder` is where the
// answer came from, or NULL for exercises/.
json_t *failure_of_trial(const struct answer *answer, const char *folder,
                         const struct check *check, const struct trial *trial);
