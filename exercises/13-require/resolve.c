// Exercise resolve: find the file that a request means (about 80 lines).
// The contract is in exercises/runtime/modules/resolve.h.
// Check: ./loopbook check resolve    Stuck: ./loopbook hint resolve
#include "resolve.h"

#include <string.h>

#include "exercise.h"

// TODO: a helper that says whether a search is over will be handy.

// Searches for a file at `path`, with or without an ending.
js_value resolve_file(const char *path) {
  // TODO: four candidates. Return the winner's real path.
  NOT_STARTED();
}

// Searches `folder` for the file that stands for it.
js_value resolve_folder(const char *folder) {
  // TODO: resolve_main_of() has three outcomes too.
  NOT_STARTED();
}

// Lists the node_modules folders that a file in `folder` can see.
js_value resolve_places(const char *folder) {
  // TODO: js_array(0, NULL) is an empty array. Climb with "..".
  NOT_STARTED();
}

// TODO: paths and packages end in the same two steps.

// Searches for what `request` means to a file in `folder`.
js_value resolve_request(const char *request, const char *folder) {
  // TODO: is it a path, or the name of a package?
  NOT_STARTED();
}
