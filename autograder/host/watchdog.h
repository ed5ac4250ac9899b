// Ends a graded run that hogs the loop or would never end. It counts things, so
// that the verdict is the same on any machine. Only code that does nothing
// countable at all, such as `for (;;);`, is caught by the processor time that
// it burns.
#pragma once

#include <stdbool.h>

#include "trace.h"

// A step is a basic block of an exercise's code. An answer may take
// `steps_per_turn` between two polls, unless that is 0. In a program, though
// not in a contract, it may also take only so many between two events.
void watchdog_start(bool is_program, unsigned steps_per_turn);

void watchdog_on_event(const struct trace_event *event);
