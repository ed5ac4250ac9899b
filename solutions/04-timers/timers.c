// Exercise timers: timeouts and intervals on one uv_timer_t (about 80 lines).
// The contract is in exercises/runtime/modules/timers.h.
// Check: ./loopbook check timers    Stuck: ./loopbook hint timers
#include "timers.h"

#include "exercise.h"

// BEGIN SOLUTION: declare alarm_handle (C has an alarm()), state and helpers.
static uv_timer_t alarm_handle;
static uint64_t alarm_ms = UINT64_MAX; // What the alarm is set for.
static size_t referenced_count;

static uint64_t read_clock_ms(void) {
  uv_update_time(alarm_handle.loop);
  return uv_now(alarm_handle.loop);
}

static void set_alarm(void) {
  const struct timer_list *front = timer_lists_front();
  if (front == NULL) {
    alarm_ms = UINT64_MAX;
    uv_timer_stop(&alarm_handle);
    return;
  }
  alarm_ms = front->expiry_ms;
  // libuv counts the delay from its last reading of the clock, so we do too.
  uint64_t now_ms = uv_now(alarm_handle.loop);
  uint64_t delay_ms = alarm_ms > now_ms ? alarm_ms - now_ms : 1;
  uv_timer_start(&alarm_handle, timers_on_alarm, delay_ms, 0);
}

static void count_reference(bool referenced) {
  referenced_count = referenced ? referenced_count + 1 : referenced_count - 1;
  if (referenced_count > 0) {
    uv_ref((uv_handle_t *)&alarm_handle);
  } else {
    uv_unref((uv_handle_t *)&alarm_handle);
  }
}

static void finish(struct timer *timer) {
  timers_set_ref(timer, false);
  task_free(&timer->task);
}

static void fire(struct timer *timer) {
  timer_lists_remove(timer);
  uint64_t began_ms = timer->repeats ? read_clock_ms() : 0;
  timers_call(timer);
  if (timer->repeats && !timer->task.cancelled) {
    timer->start_ms = began_ms;
    timer_lists_add(timer);
  } else if (!timer->task.waiting) {
    finish(timer);
  }
  timers_drain();
}
// END SOLUTION

// Sets up the alarm.
void timers_open(uv_loop_t *loop) {
  // BEGIN SOLUTION: there is nothing to wait for yet.
  uv_timer_init(loop, &alarm_handle);
  // END SOLUTION
}

// Starts a new, referenced timer.
void timers_start(struct timer *timer) {
  // BEGIN SOLUTION: much of this is the next function.
  count_reference(true);
  timers_restart(timer);
  // END SOLUTION
}

// Makes a live timer count from now.
void timers_restart(struct timer *timer) {
  // BEGIN SOLUTION: set its start_ms, list it, and see to the alarm.
  timer->start_ms = read_clock_ms();
  timer_lists_add(timer);
  if (timer_lists_front()->expiry_ms < alarm_ms) {
    set_alarm();
  }
  // END SOLUTION
}

// Makes a live timer referenced or not.
void timers_set_ref(struct timer *timer, bool referenced) {
  // BEGIN SOLUTION: it may be so already.
  if (timer->task.referenced != referenced) {
    timer->task.referenced = referenced;
    count_reference(referenced);
  }
  // END SOLUTION
}

// Ends a live timer, perhaps from inside its own callback.
void timers_stop(struct timer *timer) {
  // BEGIN SOLUTION: who frees it, and when?
  timer_lists_remove(timer);
  if (!timer->task.running) { // Otherwise fire() still needs it.
    finish(timer);
  }
  // END SOLUTION
}

// Fires every timer that is due at `now_ms`, then sets the alarm again.
void timers_run_pass(uint64_t now_ms) {
  // BEGIN SOLUTION: timers.h gives the steps, and their order matters.
  const struct timer_list *front = timer_lists_front();
  while (front != NULL && front->expiry_ms <= now_ms) {
    struct timer *timer = timer_lists_due(now_ms);
    if (timer != NULL) {
      fire(timer);
    }
    front = timer_lists_front();
  }
  set_alarm();
  // END SOLUTION
}
