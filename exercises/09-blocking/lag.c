// Exercise lag: a monitor of the loop's delay (about 35 lines).
// The contract is in exercises/runtime/modules/lag.h.
// Check: ./loopbook check lag    Stuck: ./loopbook hint lag
#include "lag.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// TODO: define struct lag, and the callbacks that libuv will need.

// Makes a disabled monitor.
struct lag *lag_new(uv_loop_t *loop, uint64_t resolution_ms,
                    struct histogram *samples) {
  // TODO: each monitor has a timer of its own.
  NOT_STARTED();
}

// Starts the beats. Returns false if they had started already.
bool lag_enable(struct lag *lag) {
  // TODO: start the timer.
  NOT_STARTED();
}

// Stops the beats. Returns false if they had stopped already.
bool lag_disable(struct lag *lag) {
  // TODO: stop the timer.
  NOT_STARTED();
}

// Forgets the samples and the last beat.
void lag_reset(struct lag *lag) {
  // TODO: histogram.h has half of this.
  NOT_STARTED();
}

// Stops the monitor for good, and frees it.
void lag_free(struct lag *lag) {
  // TODO: libuv is not done with a handle until it says so.
  NOT_STARTED();
}
