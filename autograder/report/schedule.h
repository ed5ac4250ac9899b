// The parts of report_schedule(), for a caller that knows more about the run.
#pragma once

#include "common/text.h"
#include "sim/schedule.h"

// "first", "second"... "6th".
const char *report_ordinal(unsigned number);

// What the steps mean, or NULL if there are none. Job n is called by the nth of
// `job_names`, such as "the second stat", if there is one.
const char *report_steps(const struct schedule *schedule,
                         struct strings job_names);
