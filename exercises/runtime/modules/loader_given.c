#include "loader.h"

#include "module_helpers.h"

js_value loader_cache(void) {
  return module_helpers_get("cache");
}

void loader_forget(js_value module) {
  if (module_helpers_call("forget", 1, &module) == NULL) {
    js_catch(); // The stack is full, and the caller has an error to pass on.
  }
}

js_value loader_core(const char *request) {
  return module_helpers_call("core", 1, (js_value[]){js_string(request)});
}

js_value loader_find(const char *request, js_value parent) {
  return module_helpers_call("findChild", 2,
                             (js_value[]){js_string(request), parent});
}

js_value loader_new_module(const char *filename, js_value parent) {
  return module_helpers_call("newModule", 2,
                             (js_value[]){js_string(filename), parent});
}

js_value loader_read(const char *filename) {
  return module_helpers_call("readText", 1, (js_value[]){js_string(filename)});
}

js_value loader_parse_json(js_value source, const char *filename) {
  return module_helpers_call("parseJson", 2,
                             (js_value[]){source, js_string(filename)});
}

bool loader_run_script(js_value module, js_value source) {
  return module_helpers_call("runScript", 2, (js_value[]){module, source}) !=
         NULL;
}
