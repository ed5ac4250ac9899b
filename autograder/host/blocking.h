// Proves that an answer blocks the loop. It judges the kind of call, and never
// how long one took. watched.h lists the calls.
#pragma once

#include "host/stop.h"

// Call on the loop's thread, before any of the answer's code runs.
void blocking_start(void);

// Control is back with given code. Ends the run if the answer has started a
// thread, which would take its timing out of the grader's hands.
void blocking_check_threads(void);

// The calling worker is doing something slow, with whatever locks it holds.
void blocking_note_slow_work(void);

// contract_stand_in(), which see.
void blocking_stand_in(const char *name, void *function);

// How many slow computations, such as hashes, the answer has run on workers.
unsigned blocking_computations(void);

// Where the answer last started an idle handle. It may have no frames.
const struct stack *blocking_last_idle_start(void);
