// Tasks, and the pool jobs and sleeps that they wait for.
#pragma once

#include "sim/sim.h"
#include "trace.h"

// For an event about a task, which has an id.
void tasks_on_event(const struct trace_event *event);

void tasks_on_sight(enum sim_sight sight, const struct job *job);

// Writes what keeps the loop alive now.
void tasks_put_alive(void);
