// The host's half of `./loopbook trace`. It turns the runtime's trace events,
// V8's promise hook and what the simulation sees into steps (trace/step.h).
#pragma once

// Call this after boot, and before the schedule is followed.
void recorder_open(void);

// Call this just before the main script, when the other observers are in place.
void recorder_start(void);
