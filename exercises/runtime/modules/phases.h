// Exercise phases: the loop of a miniature libuv, in the order of libuv 1.52.
// mini.h has the structs, the timers and poll. Loop thread only.
//
// To run a handle or a request, call its `callback` with itself. Any callback
// may start a new handle, stop, close or unreference any other or its own, or
// defer a request. A request's callback may free the request, and a close
// callback the handle.
#pragma once

#include "mini.h"

// region: questions
// Is there a handle that is active and referenced, a pending request or a
// closing handle?
bool phases_is_alive(const struct mini_loop *loop);

// How long poll may sleep, in milliseconds.
//
// It is 0 if no handle is both active and referenced, or if there is an active
// idle handle, a pending request or a closing handle. Otherwise it is the time
// left until the first timer is due, from 0 to at most INT_MAX, or -1 if there
// is no timer. Idle handles and timers count even if they are unreferenced.
int phases_timeout_ms(const struct mini_loop *loop);
// endregion: questions

// region: run
// Does nothing if the loop is not alive. Otherwise runs one pass of timers and
// then a turn, and goes on turning while the loop is alive at the end of a
// turn. A turn is:
//
//   pending  One round: takes out and runs, oldest first, the requests that
//            were pending when the round began.
//   idle     Runs, front to back, the handles that were in the queue when the
//            phase began, except any that is stopped before it is reached.
// Unless stopped, they are still in the queue afterwards, in the
//            same order. A handle started meanwhile joins at the front.
//   prepare  The same.
//   poll     mini_poll(), for as long as phases_timeout_ms() now allows.
//   pending  More rounds while any request is pending, but at most 8.
//   check    The same as idle.
//   close    Takes out and runs the handles that were closing when the phase
//            began, starting with the one that was closed last.
//   timers   mini_run_timers().
void phases_run(struct mini_loop *loop);
// endregion: run
