#include "rejections.h"

#include "js_engine.h"
#include "trace.h"
#include "uncaught.h"

static js_value report_unhandled;
static js_value report_handled;

void rejections_set_reporters(js_value unhandled, js_value handled) {
  report_unhandled = js_pin(unhandled);
  report_handled = js_pin(handled);
}

// A reporter returns an error to raise if the program was not listening.
static bool emit(js_value reporter, js_value promise, js_value reason) {
  trace((struct trace_event){.type = TRACE_STARTED, .name = "rejection"});
  js_value error =
      js_call(reporter, js_undefined(), 2, (js_value[]){promise, reason});
  if (error == NULL) {
    uncaught_raise_pending();
  } else if (!js_is_undefined(error)) {
    uncaught_raise(error, "unhandledRejection");
  }
  trace((struct trace_event){.type = TRACE_ENDED, .name = "rejection"});
  return error != NULL;
}

bool rejections_emit_unhandled(js_value promise, js_value reason) {
  return emit(report_unhandled, promise, reason);
}

bool rejections_emit_handled(js_value promise) {
  return emit(report_handled, promise, js_undefined());
}
