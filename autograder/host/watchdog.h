// Ends a graded run that would never end by itself. It counts things, so that
// the verdict is the same on any machine. Only code that does nothing countable
// at all, such as `for (;;);`, is caught by the processor time it burns.
#pragma once

#include "trace.h"

void watchdog_start(void);
void watchdog_on_event(const struct trace_event *event);
