// The host's half of `./loopbook trace`. It turns the runtime's trace events,
// V8's promise hook and what the simulation sees into steps (trace/step.h).
#pragma once

#include <stdbool.h>

// Call this after boot, and before the schedule is followed.
void recorder_open(void);

// Call this just before the main script, when the other observers are in place.
// `is_miniature` says that an exercise's driver announces the phases, and libuv
// knows nothing of them.
void recorder_start(bool is_miniature);
