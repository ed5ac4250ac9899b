// Exercise tick: the queue behind process.nextTick (about 15 lines).
// The contract is in exercises/runtime/modules/tick.h.
// Check: ./loopbook check tick    Stuck: ./loopbook hint tick
#include "tick.h"

#include "exercise.h"
#include "queue.h"

// TODO: declare the queue, and any helpers.

// Queues a new tick behind all that are waiting.
void tick_queue(struct task *task) {
  // TODO: there is no handle to start.
  NOT_STARTED();
}

// Is a tick waiting?
bool tick_is_waiting(void) {
  // TODO: one line.
  NOT_STARTED();
}

// Runs ticks until none is left, or until one throws.
bool tick_run_all(void) {
  // TODO: a tick may queue more, and may throw.
  NOT_STARTED();
}
