// Exercise lifecycle: run the loop until the program is over, then take the
// loop apart. Loop thread only.
#pragma once

#include <uv.h>

#include "process.h"

// region: run
// Called once the main script has run. Runs `loop`, with UV_RUN_DEFAULT, until
// nothing keeps it alive, then emits "beforeExit". If the listeners brought the
// loop back to life, does both again, as often as it takes. Otherwise emits
// "exit", once; after that the loop does not run, whatever those listeners have
// started.
//
// Each event carries process_exit_code() as it stands at that moment, and the
// result is process_exit_code() after the last listener.
int lifecycle_run(uv_loop_t *loop);
// endregion: run

// region: close
// Called after lifecycle_run(). Closes every handle of `loop` that is not
// closing already, waits for all close callbacks and outstanding requests, and
// returns the result of uv_loop_close(), which is then 0. The callbacks that it
// waits for may make more requests, but they open no handles.
//
// No handle's ordinary callback may run. The handles' memory belongs to others:
// free none of it.
int lifecycle_close(uv_loop_t *loop);
// endregion: close

// region: given
// Given. Calls the listeners of "beforeExit" or "exit" with `code`, then runs
// the ticks and promise jobs that are due.
void lifecycle_emit(const char *event, int code);
// endregion: given

// For given code. If set, it is called just before "exit" is emitted, and may
// change the exit code.
extern void (*lifecycle_last_word)(void);
