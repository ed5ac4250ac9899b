// Exercise native: give JavaScript three C functions (about 55 lines).
// The contract is in exercises/runtime/modules/native.h.
// Check: ./loopbook check native    Stuck: ./loopbook hint native
#include "native.h"

#include <uv.h>

#include "exercise.h"

enum { NS_PER_SECOND = 1000000000 };

// BEGIN SOLUTION: when you reach the callback, declare what outlives a call.
static js_ref *capture_callback;
// END SOLUTION

// Lets go of the function, if one is held. Every run ends here, so no check
// can pass until this returns.
void native_close(void) {
  // BEGIN SOLUTION: do this first. An empty body will do until you hold one.
  js_drop(capture_callback);
  capture_callback = NULL;
  // END SOLUTION
}

// process.hrtime([time])
static js_value hrtime(const js_args *args) {
  // BEGIN SOLUTION: start with the form that has no argument.
  uint64_t now_ns = uv_hrtime();
  uint64_t whole_seconds = now_ns / NS_PER_SECOND;
  double parts[2] = {(double)whole_seconds, (double)(now_ns % NS_PER_SECOND)};
  js_value since = js_arg(args, 0);
  if (!js_is_undefined(since)) {
    if (!js_is_array(since)) {
      return js_throw_error(
          JS_TYPE_ERROR, "ERR_INVALID_ARG_TYPE",
          "The \"time\" argument must be an instance of Array. Received %s",
          js_describe(since));
    }
    if (js_length(since) != 2) {
      return js_throw_error(JS_RANGE_ERROR, "ERR_OUT_OF_RANGE",
                            "The value of \"time\" is out of range. "
                            "It must be 2. Received %zu",
                            js_length(since));
    }
    for (size_t i = 0; i < 2; i++) {
      js_value item = js_get_index(since, i);
      if (item == NULL) {
        return NULL;
      }
      parts[i] -= js_to_number(item);
    }
  }
  if (parts[1] < 0) {
    parts[0] -= 1;
    parts[1] += NS_PER_SECOND;
  }
  return js_array(2, (js_value[]){js_number(parts[0]), js_number(parts[1])});
  // END SOLUTION
}

// process.setUncaughtExceptionCaptureCallback(fn)
static js_value set_capture_callback(const js_args *args) {
  // BEGIN SOLUTION: check `fn`, then hold on to it or let the old one go.
  js_value callback = js_arg(args, 0);
  if (js_is_null(callback)) {
    native_close();
    return js_undefined();
  }
  if (!js_is_function(callback)) {
    return js_throw_error(
        JS_TYPE_ERROR, "ERR_INVALID_ARG_TYPE",
        "The \"fn\" argument must be of type function or null. Received %s",
        js_describe(callback));
  }
  if (capture_callback != NULL) {
    return js_throw_error(JS_ERROR,
                          "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET",
                          "A capture callback is already active");
  }
  capture_callback = js_keep(callback);
  return js_undefined();
  // END SOLUTION
}

// process.hasUncaughtExceptionCaptureCallback()
static js_value has_capture_callback(const js_args *args) {
  // BEGIN SOLUTION: answer with a JavaScript boolean.
  return js_boolean(capture_callback != NULL);
  // END SOLUTION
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
  // BEGIN SOLUTION: lend it to the caller.
  return capture_callback == NULL ? NULL : js_borrow(capture_callback);
  // END SOLUTION
}
