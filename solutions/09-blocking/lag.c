// Exercise lag: a monitor of the loop's delay (about 35 lines).
// The contract is in exercises/runtime/modules/lag.h.
// Check: ./loopbook check lag    Stuck: ./loopbook hint lag
#include "lag.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: define struct lag, and the callbacks that libuv will need.
struct lag {
  uv_timer_t timer;
  uint64_t resolution_ms;
  struct histogram *samples;
  bool is_enabled; // uv_is_active() is false while a beat waits in a pass.
  bool has_beaten;
  uint64_t last_beat_ns;
};

static void on_beat(uv_timer_t *timer) {
  struct lag *lag = timer->data;
  uint64_t now_ns = uv_hrtime();
  if (lag->has_beaten) {
    histogram_record(lag->samples, now_ns - lag->last_beat_ns);
  }
  lag->has_beaten = true;
  lag->last_beat_ns = now_ns;
}

static void on_closed(uv_handle_t *handle) {
  free(handle->data);
}
// END SOLUTION

// Makes a disabled monitor.
struct lag *lag_new(uv_loop_t *loop, uint64_t resolution_ms,
                    struct histogram *samples) {
  // BEGIN SOLUTION: each monitor has a timer of its own.
  struct lag *lag = memory_zeroed(sizeof *lag);
  lag->resolution_ms = resolution_ms;
  lag->samples = samples;
  uv_timer_init(loop, &lag->timer);
  uv_unref((uv_handle_t *)&lag->timer);
  lag->timer.data = lag;
  return lag;
  // END SOLUTION
}

// Starts the beats. Returns false if they had started already.
bool lag_enable(struct lag *lag) {
  // BEGIN SOLUTION: start the timer.
  if (lag->is_enabled) {
    return false;
  }
  lag->is_enabled = true;
  uv_timer_start(&lag->timer, on_beat, lag->resolution_ms, lag->resolution_ms);
  return true;
  // END SOLUTION
}

// Stops the beats. Returns false if they had stopped already.
bool lag_disable(struct lag *lag) {
  // BEGIN SOLUTION: stop the timer.
  bool was_enabled = lag->is_enabled;
  lag->is_enabled = false;
  uv_timer_stop(&lag->timer);
  return was_enabled;
  // END SOLUTION
}

// Forgets the samples and the last beat.
void lag_reset(struct lag *lag) {
  // BEGIN SOLUTION: histogram.h has half of this.
  histogram_clear(lag->samples);
  lag->has_beaten = false;
  // END SOLUTION
}

// Stops the monitor for good, and frees it.
void lag_free(struct lag *lag) {
  // BEGIN SOLUTION: libuv is not done with a handle until it says so.
  uv_close((uv_handle_t *)&lag->timer, on_closed);
  // END SOLUTION
}
