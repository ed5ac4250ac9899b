// Exercise loader: run each file once, and share its exports (about 45 lines).
// The contract is in exercises/runtime/modules/loader.h.
// Check: ./loopbook check loader    Stuck: ./loopbook hint loader
#include "loader.h"

#include <string.h>

#include "exercise.h"

// Reads `filename`, and fills in `module` from it.
bool loader_run(js_value module, const char *filename) {
  // BEGIN SOLUTION: JSON is parsed, and anything else is run.
  js_value source = loader_read(filename);
  if (source == NULL) {
    return false;
  }
  const char *ending = strrchr(filename, '.');
  if (ending == NULL || strcmp(ending, ".json") != 0) {
    return loader_run_script(module, source);
  }
  js_value data = loader_parse_json(source, filename);
  return data != NULL && js_set(module, "exports", data);
  // END SOLUTION
}

// BEGIN SOLUTION: you may want a helper for a file's first load.
// Returns the new module. May throw.
static js_value load_afresh(const char *filename, js_value parent) {
  js_value module = loader_new_module(filename, parent);
  // Cached before it runs, so that a cycle finds it.
  if (module == NULL || !js_set(loader_cache(), filename, module)) {
    return NULL;
  }
  if (!loader_run(module, filename)) {
    js_value thrown = js_catch();
    loader_forget(module);
    return js_throw(thrown);
  }
  return js_set(module, "loaded", js_boolean(true)) ? module : NULL;
}
// END SOLUTION

// Returns the exports of the module for `filename`, running it if need be.
js_value loader_load(const char *filename, js_value parent) {
  // BEGIN SOLUTION: the order of the steps is the whole exercise.
  js_value module = js_get(loader_cache(), filename);
  if (module != NULL && !js_is_object(module)) {
    module = load_afresh(filename, parent);
  }
  return module == NULL ? NULL : js_get(module, "exports");
  // END SOLUTION
}

// require(request), as called by `parent`.
js_value loader_require(const char *request, js_value parent) {
  // BEGIN SOLUTION: a core module, or else a file.
  js_value core = loader_core(request);
  if (core == NULL || !js_is_undefined(core)) {
    return core;
  }
  js_value filename = loader_find(request, parent);
  if (filename == NULL) {
    return NULL;
  }
  return loader_load(js_to_text(filename, NULL), parent);
  // END SOLUTION
}
