// Another right answer: tables of suffixes, and its own calls to the disk.
#include "resolve.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const as_file[] = {"", ".js", ".json", ".node", NULL};
static const char *const as_index[] = {"/index.js", "/index.json",
                                       "/index.node", NULL};

static js_value first_of(const char *stem, const char *const *suffixes) {
  for (; *suffixes != NULL; suffixes++) {
    const char *path = resolve_append(stem, *suffixes);
    struct stat info;
    if (stat(path, &info) == 0 && !S_ISDIR(info.st_mode)) {
      return resolve_real_path(path);
    }
  }
  return js_undefined();
}

#define TRY(search)                                                            \
  do {                                                                         \
    js_value outcome = (search);                                               \
    if (outcome == NULL || js_is_string(outcome)) {                            \
      return outcome;                                                          \
    }                                                                          \
  } while (0)

js_value resolve_file(const char *path) {
  return first_of(path, as_file);
}

js_value resolve_folder(const char *folder) {
  js_value entry = resolve_main_of(folder);
  if (entry == NULL || !js_is_string(entry)) {
    return entry == NULL ? NULL : first_of(folder, as_index);
  }
  TRY(first_of(resolve_join(folder, js_to_text(entry, NULL)), as_file));
  TRY(first_of(resolve_join(folder, js_to_text(entry, NULL)), as_index));
  TRY(first_of(folder, as_index));
  return resolve_throw_broken(folder);
}

js_value resolve_places(const char *folder) {
  js_value places = js_array(0, NULL);
  size_t count = 0;
  char *copy = strdup(folder);
  for (char *slash; (slash = strrchr(copy, '/')) != NULL; *slash = '\0') {
    if (slash[1] != '\0' && strcmp(slash + 1, "node_modules") != 0) {
      js_set_index(places, count++,
                   js_string(resolve_append(copy, "/node_modules")));
    }
  }
  free(copy);
  js_set_index(places, count, js_string("/node_modules"));
  return places;
}

static bool ends_with(const char *text, const char *end) {
  size_t size = strlen(text);
  return size >= strlen(end) && strcmp(text + size - strlen(end), end) == 0;
}

js_value resolve_request(const char *request, const char *folder) {
  const char *closed = resolve_append(request, "/");
  const char *opened = resolve_append("/", request);
  bool is_path = closed[0] == '/' || strncmp(closed, "./", 2) == 0 ||
                 strncmp(closed, "../", 3) == 0;
  bool is_folder = ends_with(opened, "/") || ends_with(opened, "/.") ||
                   ends_with(opened, "/..");
  js_value bases = is_path ? js_array(1, (js_value[]){js_string(folder)})
                           : resolve_places(folder);
  for (size_t i = 0; i < js_length(bases); i++) {
    const char *base = js_to_text(js_get_index(bases, i), NULL);
    TRY(is_path ? js_undefined() : resolve_exports(base, request));
    TRY(is_folder ? js_undefined() : resolve_file(resolve_join(base, request)));
    TRY(resolve_folder(resolve_join(base, request)));
  }
  return js_undefined();
}
