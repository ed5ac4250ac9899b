// V8's promise hook, with which a viewer follows promise jobs one by one. Until
// js_watch_promises() is called it costs nothing. Loop thread only.
#pragma once

#include <stdint.h>

#include "js.h"

enum js_promise_event {
  JS_PROMISE_MADE, // By then() or await on `parent`, unless that is undefined.
  JS_PROMISE_RESOLVES,   // It is about to settle, or to follow a thenable.
  JS_PROMISE_JOB_STARTS, // The job that will resolve it is about to run.
  JS_PROMISE_JOB_ENDS,
};

// `watcher` is called with a scope open, and must not run JavaScript.
void js_watch_promises(void (*watcher)(enum js_promise_event event,
                                       js_value promise, js_value parent));

// A number of the promise's own, counted from 1 in the order of first asking.
uint32_t js_promise_number(js_value promise);

bool js_promise_is_pending(js_value promise);
