// Another right answer: one way out for every failure, and a strong handle.
#include "loader.h"

#include <string.h>

bool loader_run(js_value module, const char *filename) {
  size_t size = strlen(filename);
  js_value value = loader_read(filename);
  if (value != NULL && size > 5 && !memcmp(filename + size - 5, ".json", 5)) {
    value = loader_parse_json(value, filename);
    return value != NULL && js_set(module, "exports", value);
  }
  return value != NULL && loader_run_script(module, value);
}

js_value loader_load(const char *filename, js_value parent) {
  js_value module = js_get(loader_cache(), filename);
  if (module != NULL && js_is_object(module)) {
    return js_get(module, "exports");
  }
  if (module == NULL || !(module = loader_new_module(filename, parent))) {
    return NULL;
  }
  if (js_set(loader_cache(), filename, module) &&
      loader_run(module, filename) &&
      js_set(module, "loaded", js_boolean(true))) {
    return js_get(module, "exports");
  }
  js_ref *thrown = js_keep(js_catch());
  loader_forget(module);
  js_throw(js_borrow(thrown));
  js_drop(thrown);
  return NULL;
}

js_value loader_require(const char *request, js_value parent) {
  js_value found = loader_core(request);
  if (found != NULL && js_is_undefined(found)) {
    found = loader_find(request, parent);
    return found ? loader_load(js_to_text(found, NULL), parent) : NULL;
  }
  return found;
}
