// Exercise timers: every setTimeout and setInterval, on one uv_timer_t, which
// we call the alarm. timer_lists.h keeps the timers in order. Loop thread only.
//
// You own a timer from its first timers_start() on. It is live until it has
// been stopped, or has fired and will not fire again. Then you free it, with
// task_free(&timer->task), but never while its callback is running.
//
// The alarm keeps the loop alive exactly while a live timer is referenced.
// Referenced or not, it goes off in the first timers phase that begins at or
// after the expiry of the front list. It may also go off for nothing now and
// then. So an alarm that is overdue is set for 0 ms, with one allowance: at the
// end of a pass, 1 ms will do too.
#pragma once

#include <uv.h>

#include "timer_lists.h"

// region: contract
// Called once, before the main script. Sets up the alarm on `loop`. It must
// outlive this call; lifecycle_close() closes it.
void timers_open(uv_loop_t *loop);

// Starts a new timer, which is referenced and has all but its start_ms filled
// in. It counts from this call, however long ago the loop last looked at the
// clock. All times are on the loop's clock, the one that uv_now() reports.
void timers_start(struct timer *timer);

// Makes a live timer count from this call instead, and puts it at the back of
// its list at once, even if its callback is running. A running timeout thereby
// fires again. For a running interval it makes no lasting difference, because
// timers_run_pass() sets its start_ms again when the callback returns.
void timers_restart(struct timer *timer);

// Makes a live timer referenced or not, and records that in task.referenced.
// It may be so already; then nothing changes.
void timers_set_ref(struct timer *timer, bool referenced);

// Ends a live timer, perhaps from inside its own callback. Given code has
// already set task.cancelled, and it does any pruning of lists afterwards.
void timers_stop(struct timer *timer);
// endregion: contract

// region: contract-pass
// One pass: for as long as the front list's expiry is at most `now_ms`, fires
// the timer that timer_lists_due(now_ms) returns, if it returns one. However
// long that takes, `now_ms` stays as it is. Last, sets the alarm again.
//
// To fire a timer: take it out of its list; timers_call() it; put an interval
// that was not stopped back, counting from just before its callback; and only
// then timers_drain(). Free any other timer before the drain too, unless it is
// a timeout that its callback restarted, which leaves task.waiting set.
void timers_run_pass(uint64_t now_ms);
// endregion: contract-pass

// region: given
// Given. The alarm's callback. It reads the clock and calls timers_run_pass().
void timers_on_alarm(uv_timer_t *handle);

// Given. Calls the timer's callback, which may call any function above but
// timers_run_pass(), on this timer or another.
void timers_call(struct timer *timer);

// Given. Follows each timers_call(), and runs the ticks and promise jobs that
// the callback queued. Those may do anything that a callback may.
void timers_drain(void);
// endregion: given

// Given, for the binding: clearTimeout() and refresh() of a live timer.
void timers_clear(struct timer *timer);
void timers_refresh(struct timer *timer);
