// No count and no memory of the alarm: every change works both out afresh, from
// a table of the live timers. An overdue alarm is set for 0 ms, and the
// clock is uv_hrtime().
#include <stdlib.h>

#include "int_map.h"
#include "timers.h"

static uv_timer_t wakeup;
static struct int_map live;
static struct timer *firing;

static uint64_t clock_ms(void) {
  return uv_hrtime() / 1000000;
}

static void recompute(void) {
  uv_unref((uv_handle_t *)&wakeup);
  void **all = int_map_values(&live);
  for (size_t i = 0; i < live.count; i++) {
    if (((struct timer *)all[i])->task.referenced) {
      uv_ref((uv_handle_t *)&wakeup);
    }
  }
  free((void *)all);

  uv_timer_stop(&wakeup);
  const struct timer_list *list = timer_lists_front();
  if (list != NULL) {
    uv_update_time(wakeup.loop);
    int64_t left_ms = (int64_t)(list->expiry_ms - clock_ms());
    uv_timer_start(&wakeup, timers_on_alarm, left_ms < 0 ? 0 : left_ms, 0);
  }
}

void timers_open(uv_loop_t *loop) {
  uv_timer_init(loop, &wakeup);
  recompute();
}

void timers_start(struct timer *timer) {
  int_map_put(&live, (uintptr_t)timer, timer);
  timers_restart(timer);
}

void timers_restart(struct timer *timer) {
  timer->start_ms = clock_ms();
  timer_lists_add(timer);
  recompute();
}

void timers_set_ref(struct timer *timer, bool referenced) {
  timer->task.referenced = referenced;
  recompute();
}

void timers_stop(struct timer *timer) {
  int_map_remove(&live, (uintptr_t)timer);
  timer_lists_remove(timer);
  if (timer != firing) {
    task_free(&timer->task);
  }
  recompute();
}

void timers_run_pass(uint64_t now_ms) {
  while (timer_lists_front() && timer_lists_front()->expiry_ms <= now_ms) {
    struct timer *timer = timer_lists_due(now_ms);
    if (timer == NULL) {
      continue;
    }
    uint64_t before_ms = clock_ms();
    timer_lists_remove(timer);
    firing = timer;
    timers_call(timer);
    firing = NULL;
    if (timer->task.cancelled || !(timer->repeats || timer->task.waiting)) {
      timers_stop(timer);
    } else if (timer->repeats) {
      timer->start_ms = before_ms;
      timer_lists_add(timer);
    }
    timers_drain();
  }
  recompute();
}
