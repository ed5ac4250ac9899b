// Exercise loader: run each file once, and share its exports (about 45 lines).
// The contract is in exercises/runtime/modules/loader.h.
// Check: ./loopbook check loader    Stuck: ./loopbook hint loader
#include "loader.h"

#include <string.h>

#include "exercise.h"

// Reads `filename`, and fills in `module` from it.
bool loader_run(js_value module, const char *filename) {
  // TODO: JSON is parsed, and anything else is run.
  NOT_STARTED();
}

// TODO: you may want a helper for a file's first load.

// Returns the exports of the module for `filename`, running it if need be.
js_value loader_load(const char *filename, js_value parent) {
  // TODO: the order of the steps is the whole exercise.
  NOT_STARTED();
}

// require(request), as called by `parent`.
js_value loader_require(const char *request, js_value parent) {
  // TODO: a core module, or else a file.
  NOT_STARTED();
}
