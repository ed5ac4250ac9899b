// Follows a run through its trace events, and passes them to the watchdog.
#pragma once

#include <stdbool.h>

void probe_start(void);

// From now on the program's output goes to the channel, labelled with where in
// the loop it was written, and so does what the learner's C prints.
void probe_use_channel(bool wants_events);

// For a phase that no trace event announces. `name` is kept.
void probe_enter_phase(const char *name);

// Such as "in the check phase". The text is never changed or freed.
const char *probe_phase_in_words(void);
