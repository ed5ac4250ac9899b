// The way into a pass of timers, and Node's corner cases around it. They decide
// ties between lists, and what a throw does to the drain.
#include "timers.h"

#include "checkpoint.h"
#include "js_engine.h"
#include "trace.h"
#include "uncaught.h"

static struct {
  uint64_t now_ms;
  uint64_t duration_ms;     // Of the timer that was called last.
  js_ref *thrown;           // By that timer, and not yet reported.
  const struct timer *next; // Picked to run after the drain that is under way.
} pass;

static const struct timer_list *expired_list(void) {
  const struct timer_list *front = timer_lists_front();
  return front != NULL && front->expiry_ms <= pass.now_ms ? front : NULL;
}

// Node drains between two lists even if the first had nothing due. That shows
// only when a throw has left ticks behind.
static void pass_over_lists(void) {
  while (expired_list() != NULL && timer_lists_due(pass.now_ms) == NULL &&
         expired_list() != NULL) {
    checkpoint_drain();
  }
}

void timers_on_alarm(uv_timer_t *handle) {
  struct js_scope scope;
  js_scope_open(&scope);
  trace_phase("timers");
  uv_update_time(handle->loop);
  pass.now_ms = uv_now(handle->loop);
  checkpoint_enter();
  pass_over_lists();
  timers_run_pass(pass.now_ms);
  checkpoint_leave(true);
  js_scope_close(&scope);
}

void timers_call(struct timer *timer) {
  struct js_scope scope;
  js_scope_open(&scope);
  pass.duration_ms = timer->duration_ms;
  if (!task_invoke(&timer->task, 0, NULL)) {
    // An interval rejoins its list before anyone hears of its throw.
    js_drop(pass.thrown);
    pass.thrown = js_keep(js_catch());
  }
  if (timer->repeats && !timer->task.cancelled && !timer->task.waiting) {
    task_mark_waiting(&timer->task);
  }
  js_scope_close(&scope);
}

static void report_throw(void) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_value thrown = js_borrow(pass.thrown);
  js_drop(pass.thrown);
  pass.thrown = NULL;
  uncaught_raise(thrown, "uncaughtException");
  js_scope_close(&scope);
}

// Node picks the next timer, or finishes with the list, before it drains. After
// a throw it starts the pass afresh, and a pass never begins with a drain.
void timers_drain(void) {
  bool threw = pass.thrown != NULL;
  if (threw) {
    report_throw();
  }
  const struct timer_list *front = expired_list();
  bool is_same_list = front != NULL && front->duration_ms == pass.duration_ms;
  pass.next = is_same_list ? timer_lists_due(pass.now_ms) : NULL;
  bool ends_list = is_same_list && pass.next == NULL;
  bool is_due = threw ? ends_list : !checkpoint_like_node10 || !pass.next;
  // The drain after the last timer is timers_on_alarm()'s.
  if (is_due && expired_list() != NULL) {
    checkpoint_drain();
  }
  pass.next = NULL;
  pass_over_lists();
}

void timers_clear(struct timer *timer) {
  uint64_t duration_ms = timer->duration_ms;
  bool was_referenced = timer->task.referenced;
  if (timer == pass.next) {
    pass.next = NULL;
  }
  task_mark_cancelled(&timer->task);
  timers_stop(timer);
  if (was_referenced) {
    timer_lists_prune(duration_ms);
  }
}

void timers_refresh(struct timer *timer) {
  if (timer != pass.next) { // For that one it is too late.
    task_mark_waiting(&timer->task);
    timers_restart(timer);
  }
}
