// A monitor has a timer only while it is enabled, and sets it afresh each beat.
#include "lag.h"

#include <stdlib.h>

struct lag {
  uv_loop_t *loop;
  uv_timer_t *timer;
  struct histogram *samples;
  uint64_t period;
  uint64_t previous; // 0 for none.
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
  *lag = (struct lag){loop, NULL, samples, resolution_ms};
  return lag;
}

bool lag_enable(struct lag *lag) {
  if (lag->timer != NULL) {
    return false;
  }
  lag->timer = malloc(sizeof *lag->timer);
  uv_timer_init(lag->loop, lag->timer);
  lag->timer->data = lag;
  uv_timer_start(lag->timer, beat, lag->period, 0);
  uv_unref((uv_handle_t *)lag->timer);
  return true;
}

bool lag_disable(struct lag *lag) {
  if (lag->timer == NULL) {
    return false;
  }
  uv_close((uv_handle_t *)lag->timer, release);
  lag->timer = NULL;
  return true;
}

void lag_reset(struct lag *lag) {
  lag->previous = 0;
  histogram_clear(lag->samples);
}

void lag_free(struct lag *lag) {
  lag_disable(lag);
  free(lag);
}
