#include "process.h"

#include <assert.h>

#include "js_engine.h"

js_value process_object(void) {
  static js_value process;
  if (process == NULL) {
    process = js_pin(js_object());
  }
  return process;
}

js_value process_emit(const char *event, size_t count,
                      const js_value arguments[]) {
  js_value all[3] = {js_string(event)};
  assert(count < 3);
  for (size_t i = 0; i < count; i++) {
    all[i + 1] = arguments[i];
  }
  js_value emit = js_get(process_object(), "emit");
  if (emit == NULL) {
    return NULL;
  }
  if (!js_is_function(emit)) {
    return js_boolean(false);
  }
  return js_call(emit, process_object(), count + 1, all);
}

// exitCode is an accessor that no program can replace, so it never throws.
int process_exit_code_or(int fallback) {
  js_value code = js_get(process_object(), "exitCode");
  return js_is_number(code) ? (int)js_to_number(code) : fallback;
}

int process_exit_code(void) {
  return process_exit_code_or(0);
}

bool process_begin_exit(void) {
  bool was_exiting = js_to_bool(js_get(process_object(), "_exiting"));
  js_set(process_object(), "_exiting", js_boolean(true));
  return !was_exiting;
}
