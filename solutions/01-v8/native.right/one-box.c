// Keeps one array for the whole run, with the function as its only item, and
// does the arithmetic of time in a single integer.
#include <uv.h>

#include "native.h"

static const uint64_t billion = 1000000000;
static js_ref *box;

static js_value hrtime(const js_args *args) {
  uint64_t then_ns = 0;
  js_value time = js_arg(args, 0);
  if (js_is_array(time) && js_length(time) == 2) {
    js_value ns = js_get(time, "1");
    js_value s = ns == NULL ? NULL : js_get(time, "0");
    if (s == NULL) {
      return js_throw(js_catch());
    }
    then_ns =
        ((uint64_t)js_to_number(s) * billion) + (uint64_t)js_to_number(ns);
  } else if (js_is_array(time)) {
    return js_throw_error(JS_RANGE_ERROR, "ERR_OUT_OF_RANGE", "two, please");
  } else if (!js_is_undefined(time)) {
    return js_throw_error(JS_TYPE_ERROR, "ERR_INVALID_ARG_TYPE", "no array");
  }
  uint64_t seconds = (uv_hrtime() - then_ns) / billion;
  uint64_t rest = (uv_hrtime() - then_ns) % billion;
  js_value pair = js_array(0, NULL);
  js_set_index(pair, 0, js_number((double)seconds));
  js_set_index(pair, 1, js_number((double)rest));
  return pair;
}

js_value native_capture_callback(void) {
  js_value item = js_get_index(js_borrow(box), 0);
  return js_is_null(item) ? NULL : item;
}

static js_value has(const js_args *args) {
  return js_boolean(native_capture_callback() != NULL);
}

static js_value set(const js_args *args) {
  js_value fn = js_arg(args, 0);
  if (js_is_function(fn) && native_capture_callback() != NULL) {
    return js_throw_error(
        JS_ERROR, "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET", "taken");
  }
  if (!js_is_function(fn) && !js_is_null(fn)) {
    return js_throw_error(JS_TYPE_ERROR, "ERR_INVALID_ARG_TYPE", "no function");
  }
  js_set_index(js_borrow(box), 0, fn);
  return js_undefined();
}

static void add(js_value process, const char *name, js_native native) {
  js_set(process, name, js_function(name, native));
}

void native_install(js_value process) {
  box = js_keep(js_array(1, (js_value[]){js_null()}));
  add(process, "hrtime", hrtime);
  add(process, "setUncaughtExceptionCaptureCallback", set);
  add(process, "hasUncaughtExceptionCaptureCallback", has);
}

void native_close(void) {
  js_drop(box);
}
