// Exercise checkpoint: the drain, and when it is due (about 30 lines).
// The contract is in exercises/runtime/modules/checkpoint.h.
// Check: ./loopbook check checkpoint    Stuck: ./loopbook hint checkpoint
#include "checkpoint.h"

#include "exercise.h"
#include "rejections.h"
#include "tick.h"

// BEGIN SOLUTION: declare your state and any helpers.
static unsigned depth;
static bool is_draining;

// Returns true if another round has to follow.
static bool run_round(void) {
  if (!tick_run_all()) {
    return false;
  }
  checkpoint_run_microtasks();
  return tick_is_waiting() || rejections_report() == REJECTIONS_REPORTED;
}
// END SOLUTION

// Runs ticks, microtasks and reports of rejections until none is left.
void checkpoint_drain(void) {
  // BEGIN SOLUTION: each of the three can make more work for the others.
  if (is_draining) {
    return;
  }
  is_draining = true;
  while (run_round()) {
  }
  is_draining = false;
  // END SOLUTION
}

// C is about to call JavaScript.
void checkpoint_enter(void) {
  // BEGIN SOLUTION: calls may nest.
  depth++;
  // END SOLUTION
}

// That call is over, and `returned` is false if it threw.
void checkpoint_leave(bool returned) {
  // BEGIN SOLUTION: is a drain due?
  depth--;
  if (depth == 0 && returned) {
    checkpoint_drain();
  }
  // END SOLUTION
}
