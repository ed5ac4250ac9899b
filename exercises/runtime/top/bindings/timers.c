// binding('timers'): timeouts, intervals and immediates. JavaScript names each
// by its task's id, which is harmless once the task is gone.
#include "timers.h"

#include "immediate.h"
#include "js_engine.h"

static struct task_kind timer_kind = {.name = "timer"};
static struct task_kind immediate_kind = {.name = "immediate"};

static js_value set_runners(const js_args *args) {
  timer_kind.runner = js_pin(js_arg(args, 0));
  immediate_kind.runner = js_pin(js_arg(args, 1));
  return js_undefined();
}

static struct task *find(const js_args *args, const struct task_kind *kind) {
  double id = js_to_number(js_arg(args, 0));
  struct task *task = id >= 1 && id < 0x1p53 ? task_find((uint64_t)id) : NULL;
  return task != NULL && task->kind == kind ? task : NULL;
}

static struct task *find_waiting_immediate(const js_args *args) {
  struct task *task = find(args, &immediate_kind);
  return task != NULL && task->waiting ? task : NULL;
}

static struct timer *find_live_timer(const js_args *args) {
  struct task *task = find(args, &timer_kind);
  bool is_live =
      task != NULL && !task->cancelled && (task->waiting || task->running);
  return is_live ? timer_of(&task->link) : NULL;
}

// region: start-immediate
// startImmediate(immediate)
static js_value start_immediate(const js_args *args) {
  struct task *task = task_new(&immediate_kind, sizeof *task, js_arg(args, 0));
  js_value id = js_number((double)task->id);
  immediate_queue(task);
  return id;
}
// endregion: start-immediate

// refImmediate(id, referenced)
static js_value ref_immediate(const js_args *args) {
  struct task *task = find_waiting_immediate(args);
  if (task != NULL) {
    immediate_set_ref(task, js_to_bool(js_arg(args, 1)));
    task_mark_changed(task);
  }
  return js_undefined();
}

// clearImmediate(id)
static js_value clear_immediate(const js_args *args) {
  struct task *task = find_waiting_immediate(args);
  if (task != NULL) {
    task_mark_cancelled(task);
    immediate_cancel(task);
  }
  return js_undefined();
}

// region: start-timer
// startTimer(timeout, milliseconds, repeats)
static js_value start_timer(const js_args *args) {
  struct task *task =
      task_new(&timer_kind, sizeof(struct timer), js_arg(args, 0));
  struct timer *timer = timer_of(&task->link);
  double delay = js_to_number(js_arg(args, 1));
  timer->duration_ms = delay >= 1 && delay <= INT32_MAX ? (uint64_t)delay : 1;
  timer->repeats = js_to_bool(js_arg(args, 2));
  task_mark_changed(task);
  js_value id = js_number((double)task->id);
  timers_start(timer);
  return id;
}
// endregion: start-timer

// refTimer(id, referenced)
static js_value ref_timer(const js_args *args) {
  struct timer *timer = find_live_timer(args);
  if (timer != NULL) {
    timers_set_ref(timer, js_to_bool(js_arg(args, 1)));
    task_mark_changed(&timer->task);
  }
  return js_undefined();
}

// refreshTimer(id) returns false if the timer is over.
static js_value refresh_timer(const js_args *args) {
  struct timer *timer = find_live_timer(args);
  if (timer != NULL) {
    timers_refresh(timer);
  }
  return js_boolean(timer != NULL);
}

// clearTimer(id)
static js_value clear_timer(const js_args *args) {
  struct timer *timer = find_live_timer(args);
  if (timer != NULL) {
    timers_clear(timer);
  }
  return js_undefined();
}

js_value binding_timers(void) {
  return js_functions((struct js_method[]){
      {"setRunners", set_runners},
      {"startImmediate", start_immediate},
      {"refImmediate", ref_immediate},
      {"clearImmediate", clear_immediate},
      {"startTimer", start_timer},
      {"refTimer", ref_timer},
      {"refreshTimer", refresh_timer},
      {"clearTimer", clear_timer},
      {0},
  });
}
