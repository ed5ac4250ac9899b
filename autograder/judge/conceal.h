// What students may see of their results.
#pragma once

#include "common/json.h"
#include "course/assignment.h"

// Takes out of `results` (judge/progress.h) the assignment's seed and, unless
// the assignment is due, all that a failure says about a private scenario.
void conceal(json_t *results, const struct assignment *assignment);
