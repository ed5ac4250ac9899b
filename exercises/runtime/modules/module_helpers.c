#include "module_helpers.h"

#include "js_engine.h"

static js_value pinned;

void module_helpers_set(js_value helpers) {
  pinned = js_pin(helpers);
}

js_value module_helpers_get(const char *name) {
  return js_get(pinned, name);
}

js_value module_helpers_call(const char *name, size_t count,
                             const js_value arguments[]) {
  return js_call(module_helpers_get(name), js_undefined(), count, arguments);
}
