// Exercise checkpoint: the drain, which runs ticks, microtasks and reports of
// rejections, and the rule for when it is due. Loop thread only.
#pragma once

#include <stdbool.h>

// region: contract-drain
// Drains now, however many calls are open (see below). A round runs every tick
// (tick.h) and then every microtask. If a tick is waiting after that, another
// round follows. Otherwise rejections are reported (rejections.h), and if there
// was anything to report, another round follows too.
//
// If a tick or a report throws, the drain stops right there, and what is left
// waits for the next one. A drain asked for during a drain does nothing.
void checkpoint_drain(void);
// endregion: contract-drain

// region: contract-when
// C is about to call JavaScript. Calls may nest, and each is matched by one
// checkpoint_leave().
void checkpoint_enter(void);

// That call is over, and `returned` is false if it threw. Drains if it was the
// outermost call and it returned.
void checkpoint_leave(bool returned);
// endregion: contract-when

// region: given
// Given. Has V8 run its microtasks (promise jobs and queueMicrotask callbacks)
// until none is left. One that throws does not stop the others.
void checkpoint_run_microtasks(void);
// endregion: given

// Given. Node 10 drained only after a whole batch of callbacks. With this flag
// set, the two functions make a batch look like one call.
extern bool checkpoint_like_node10;
void checkpoint_batch_begin(void);
void checkpoint_batch_end(void);
