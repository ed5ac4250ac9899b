#include "fatal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "js_reflect.h"
#include "library.h"
#include "native.h"
#include "output.h"
#include "process.h"
#include "script.h"

enum { EXIT_UNCAUGHT = 1, EXIT_HANDLER_THREW = 7 };

void fatal_exit(int code) {
  (void)fflush(NULL);
  _exit(code);
}

// Node sets an error apart with one blank line after the source, and any other
// value with one before it. The source comes first in any case: V8 forgets an
// error's origin once its stack has been read.
static void print_uncaught(js_value thrown) {
  bool is_error = strcmp(js_kind(thrown), "Error") == 0;
  output_printf(OUTPUT_STDERR, "%s", is_error ? "" : "\n");
  script_report(thrown);
  js_value text = library_call("describeUncaught", 1, &thrown);
  if (text == NULL) {
    js_catch();
    text = thrown;
  }
  output_printf(OUTPUT_STDERR, "%s%s\n", is_error ? "\n" : "",
                js_to_text(text, NULL));
}

// Returns JavaScript's true if the program took the exception. May throw.
static js_value offer(js_value thrown, const char *origin) {
  js_value details[] = {thrown, js_string(origin)};
  if (process_emit("uncaughtExceptionMonitor", 2, details) == NULL) {
    return NULL;
  }
  js_value capture = native_capture_callback();
  if (capture == NULL) {
    return process_emit("uncaughtException", 2, details);
  }
  js_value result = js_call(capture, js_undefined(), 1, &thrown);
  return result == NULL ? NULL : js_boolean(true);
}

// region: uncaught
void fatal_handle_uncaught(js_value thrown, const char *origin) {
  js_value handled = offer(thrown, origin);
  if (handled != NULL && js_to_bool(handled)) {
    // The thrower's drain is skipped. An empty immediate makes sure that
    // there is another turn, and so another drain.
    handled = library_call("queueEmptyImmediate", 0, NULL);
    if (handled != NULL) {
      return;
    }
  }
  if (handled == NULL) {
    print_uncaught(js_catch());
    fatal_exit(EXIT_HANDLER_THREW);
  }
  if (process_begin_exit()) {
    js_value code = js_number(EXIT_UNCAUGHT);
    js_set(process_object(), "exitCode", code);
    if (process_emit("exit", 1, &code) == NULL) {
      js_catch(); // Too late to tell anyone.
    }
  }
  print_uncaught(thrown);
  fatal_exit(process_exit_code_or(EXIT_UNCAUGHT));
}
// endregion: uncaught
