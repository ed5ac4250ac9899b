// Exercise checkpoint: the drain, and when it is due (about 30 lines).
// The contract is in exercises/runtime/modules/checkpoint.h.
// Check: ./loopbook check checkpoint    Stuck: ./loopbook hint checkpoint
#include "checkpoint.h"

#include "exercise.h"
#include "rejections.h"
#include "tick.h"

// TODO: declare your state and any helpers.

// Runs ticks, microtasks and reports of rejections until none is left.
void checkpoint_drain(void) {
  // TODO: each of the three can make more work for the others.
  NOT_STARTED();
}

// C is about to call JavaScript.
void checkpoint_enter(void) {
  // TODO: calls may nest.
  NOT_STARTED();
}

// That call is over, and `returned` is false if it threw.
void checkpoint_leave(bool returned) {
  // TODO: is a drain due?
  NOT_STARTED();
}
