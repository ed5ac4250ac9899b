// The timer is allocated apart, and each beat sets it to go off once more.
#include "lag.h"

#include <stdlib.h>

struct lag {
  uv_timer_t *timer;
  struct histogram *samples;
  uint64_t period;
  uint64_t previous; // 0 for none.
  bool on;
};

static void beat(uv_timer_t *timer) {
  struct lag *lag = timer->data;
  if (lag->previous != 0) {
    histogram_record(lag->samples, uv_hrtime() - lag->previous);
  }
  lag->previous = uv_hrtime();
  uv_timer_start(timer, beat, lag->period, 0);
}

static void release(uv_handle_t *handle) {
  free(handle);
}

struct lag *lag_new(uv_loop_t *loop, uint64_t resolution_ms,
                    struct histogram *samples) {
  struct lag *lag = malloc(sizeof *lag);
  *lag = (struct lag){malloc(sizeof *lag->timer), samples, resolution_ms};
  uv_timer_init(loop, lag->timer);
  lag->timer->data = lag;
  return lag;
}

bool lag_enable(struct lag *lag) {
  if (lag->on) {
    return false;
  }
  lag->on = true;
  uv_timer_start(lag->timer, beat, lag->period, 0);
  uv_unref((uv_handle_t *)lag->timer);
  return true;
}

bool lag_disable(struct lag *lag) {
  if (!lag->on) {
    return false;
  }
  lag->on = false;
  uv_timer_stop(lag->timer);
  return true;
}

void lag_reset(struct lag *lag) {
  lag->previous = 0;
  histogram_clear(lag->samples);
}

void lag_free(struct lag *lag) {
  uv_close((uv_handle_t *)lag->timer, release);
  free(lag);
}
