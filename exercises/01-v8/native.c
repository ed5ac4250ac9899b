// Exercise native: give JavaScript three C functions (about 55 lines).
// The contract is in exercises/runtime/modules/native.h.
// Check: ./loopbook check native    Stuck: ./loopbook hint native
#include "native.h"

#include <uv.h>

#include "exercise.h"

enum { NS_PER_SECOND = 1000000000 };

// TODO: when you reach the callback, declare what outlives a call.

// Lets go of the function, if one is held. Every run ends here, so no check
// can pass until this returns.
void native_close(void) {
  // TODO: do this first. An empty body will do until you hold one.
  NOT_STARTED();
}

// process.hrtime([time])
static js_value hrtime(const js_args *args) {
  // TODO: start with the form that has no argument.
  NOT_STARTED();
}

// process.setUncaughtExceptionCaptureCallback(fn)
static js_value set_capture_callback(const js_args *args) {
  // TODO: check `fn`, then hold on to it or let the old one go.
  NOT_STARTED();
}

// process.hasUncaughtExceptionCaptureCallback()
static js_value has_capture_callback(const js_args *args) {
  // TODO: answer with a JavaScript boolean.
  NOT_STARTED();
}

// Puts the three functions above on `process`.
void native_install(js_value process) {
  js_set(process, "hrtime", js_function("hrtime", hrtime));
  const char *set = "setUncaughtExceptionCaptureCallback";
  js_set(process, set, js_function(set, set_capture_callback));
  const char *has = "hasUncaughtExceptionCaptureCallback";
  js_set(process, has, js_function(has, has_capture_callback));
}

// The function that is held, or NULL.
js_value native_capture_callback(void) {
  // TODO: lend it to the caller.
  NOT_STARTED();
}
