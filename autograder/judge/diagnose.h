// Turns a sanitizer's report into plain words and lines of the learner's file.
#pragma once

#include "common/json.h"
#include "compile/answer.h"
#include "run/outcome.h"

// A sentence on why a run crashed.
const char *diagnose_crash(const struct outcome *outcome);

// The places that the report's stacks point to, as an array of objects made by
// diagnose_place(). Each is in the learner's file wherever that is on the
// stack.
json_t *diagnose_places(const struct outcome *outcome,
                        const struct answer *answer);

// {label, file, line, source} for a line of the learner's file.
json_t *diagnose_place(const char *label, const struct answer *answer,
                       int line);
