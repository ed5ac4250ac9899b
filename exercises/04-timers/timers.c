// Exercise timers: timeouts and intervals on one uv_timer_t (about 80 lines).
// The contract is in exercises/runtime/modules/timers.h.
// Check: ./loopbook check timers    Stuck: ./loopbook hint timers
#include "timers.h"

#include "exercise.h"

// TODO: declare alarm_handle (C has an alarm()), state and helpers.

// Sets up the alarm.
void timers_open(uv_loop_t *loop) {
  // TODO: there is nothing to wait for yet.
  NOT_STARTED();
}

// Starts a new, referenced timer.
void timers_start(struct timer *timer) {
  // TODO: much of this is the next function.
  NOT_STARTED();
}

// Makes a live timer count from now.
void timers_restart(struct timer *timer) {
  // TODO: set its start_ms, list it, and see to the alarm.
  NOT_STARTED();
}

// Makes a live timer referenced or not.
void timers_set_ref(struct timer *timer, bool referenced) {
  // TODO: it may be so already.
  NOT_STARTED();
}

// Ends a live timer, perhaps from inside its own callback.
void timers_stop(struct timer *timer) {
  // TODO: who frees it, and when?
  NOT_STARTED();
}

// Fires every timer that is due at `now_ms`, then sets the alarm again.
void timers_run_pass(uint64_t now_ms) {
  // TODO: timers.h gives the steps, and their order matters.
  NOT_STARTED();
}
