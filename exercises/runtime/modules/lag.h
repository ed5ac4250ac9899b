// Exercise lag: perf_hooks.monitorEventLoopDelay, on a libuv timer. Loop thread
// only. Any number of monitors may exist at once, and none affects another.
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "histogram.h"

// region: beats
// An enabled monitor beats as a repeating libuv timer does: `resolution_ms`
// (at least 1) after it is enabled, and then that long after each beat.
//
// Enabled or not, it never keeps the loop alive. A handle that is closing does,
// so close its timer only in lag_free().
//
// Each beat reads uv_hrtime(), and records the whole of the time since the last
// beat with histogram_record(). The first beat after lag_new() or lag_reset()
// has nothing to measure from, and records nothing.
// endregion: beats

// region: contract
struct lag; // One monitor. You define this struct.

// Makes a disabled monitor. `samples` is empty, and is lent until lag_free().
struct lag *lag_new(uv_loop_t *loop, uint64_t resolution_ms,
                    struct histogram *samples);

// Start and stop the beats, and return true. If the monitor is so already, they
// change nothing and return false. Neither forgets the samples or the last
// beat: as in Node, a pause shows up as one long sample.
bool lag_enable(struct lag *lag);
bool lag_disable(struct lag *lag);

// Forgets the samples and the last beat. The next beat comes when it would
// have.
void lag_reset(struct lag *lag);

// Stops the monitor for good, enabled or not. By the end of the loop's next
// turn, its handle is closed and its memory freed.
void lag_free(struct lag *lag);
// endregion: contract

// The rest is for given code. JavaScript holds a monitor's id.

struct lag_entry {
  struct lag *lag;
  struct histogram samples;
};

// lag_new() with a new histogram. Returns the id.
uint64_t lag_register(uint64_t resolution_ms);

struct lag_entry *lag_find(uint64_t id);

// The program is over: frees every monitor that lag_register() made.
void lag_close(void);
