// Exercise resolve: find the file that a request means (about 80 lines).
// The contract is in exercises/runtime/modules/resolve.h.
// Check: ./loopbook check resolve    Stuck: ./loopbook hint resolve
#include "resolve.h"

#include <string.h>

#include "exercise.h"

// BEGIN SOLUTION: a helper that says whether a search is over will be handy.
// A file and an exception both end a search.
static bool is_over(js_value outcome) {
  return outcome == NULL || !js_is_undefined(outcome);
}

static js_value try_exactly(const char *path) {
  return resolve_is_file(path) ? resolve_real_path(path) : js_undefined();
}

static js_value try_endings(const char *path) {
  static const char *const endings[] = {".js", ".json", ".node", NULL};
  js_value found = js_undefined();
  for (size_t i = 0; endings[i] != NULL && !is_over(found); i++) {
    found = try_exactly(resolve_append(path, endings[i]));
  }
  return found;
}

static js_value try_index(const char *folder) {
  return try_endings(resolve_join(folder, "index"));
}
// END SOLUTION

// Searches for a file at `path`, with or without an ending.
js_value resolve_file(const char *path) {
  // BEGIN SOLUTION: four candidates. Return the winner's real path.
  js_value found = try_exactly(path);
  return is_over(found) ? found : try_endings(path);
  // END SOLUTION
}

// Searches `folder` for the file that stands for it.
js_value resolve_folder(const char *folder) {
  // BEGIN SOLUTION: resolve_main_of() has three outcomes too.
  js_value entry = resolve_main_of(folder);
  if (entry == NULL) {
    return NULL;
  }
  if (js_is_undefined(entry)) {
    return try_index(folder);
  }
  const char *path = resolve_join(folder, js_to_text(entry, NULL));
  js_value found = resolve_file(path);
  if (!is_over(found)) {
    found = try_index(path);
  }
  if (!is_over(found)) {
    found = try_index(folder);
  }
  return is_over(found) ? found : resolve_throw_broken(folder);
  // END SOLUTION
}

// Lists the node_modules folders that a file in `folder` can see.
js_value resolve_places(const char *folder) {
  // BEGIN SOLUTION: js_array(0, NULL) is an empty array. Climb with "..".
  js_value places = js_array(0, NULL);
  for (;; folder = resolve_join(folder, "..")) {
    if (strcmp(strrchr(folder, '/'), "/node_modules") != 0) {
      js_value place = js_string(resolve_join(folder, "node_modules"));
      js_set_index(places, js_length(places), place);
    }
    if (strcmp(folder, "/") == 0) {
      return places;
    }
  }
  // END SOLUTION
}

// BEGIN SOLUTION: paths and packages end in the same two steps.
// Is the part of a request that is `size` bytes long "", "." or ".."?
static bool is_dots(const char *part, size_t size) {
  return size <= 2 && strspn(part, ".") == size;
}

static js_value try_from(const char *folder, const char *request) {
  const char *slash = strrchr(request, '/');
  const char *last = slash == NULL ? request : slash + 1;
  const char *path = resolve_join(folder, request);
  js_value found =
      is_dots(last, strlen(last)) ? js_undefined() : resolve_file(path);
  return is_over(found) ? found : resolve_folder(path);
}
// END SOLUTION

// Searches for what `request` means to a file in `folder`.
js_value resolve_request(const char *request, const char *folder) {
  // BEGIN SOLUTION: is it a path, or the name of a package?
  if (is_dots(request, strcspn(request, "/"))) {
    return try_from(folder, request);
  }
  js_value places = resolve_places(folder);
  js_value found = js_undefined();
  for (size_t i = 0; i < js_length(places) && !is_over(found); i++) {
    const char *place = js_to_text(js_get_index(places, i), NULL);
    found = resolve_exports(place, request);
    if (!is_over(found)) {
      found = try_from(place, request);
    }
  }
  return found;
  // END SOLUTION
}
