#include "resolve.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

#include "memory.h"
#include "module_helpers.h"

// Frees `text`, and returns a loan of the same.
static const char *lend(char *text) {
  const char *loan = js_to_text(js_string(text), NULL);
  free(text);
  return loan;
}

// Goes down, or up, by each name in `names`. The root is an empty `path`.
static void follow(char *path, const char *names) {
  char *end = path + strlen(path);
  while (*names != '\0') {
    size_t size = strcspn(names, "/");
    if (size == 2 && strncmp(names, "..", size) == 0) {
      end = end == path ? path : strrchr(path, '/');
    } else if (size > 1 || (size == 1 && names[0] != '.')) {
      *end = '/';
      end = mempcpy(end + 1, names, size);
    }
    *end = '\0';
    names += size + (names[size] == '/');
  }
}

const char *resolve_join(const char *folder, const char *rest) {
  char *path = memory_zeroed(strlen(folder) + strlen(rest) + sizeof "//");
  follow(path, rest[0] == '/' ? "" : folder);
  follow(path, rest);
  if (path[0] == '\0') {
    stpcpy(path, "/");
  }
  return lend(path);
}

const char *resolve_append(const char *path, const char *ending) {
  char *both = memory_zeroed(strlen(path) + strlen(ending) + 1);
  stpcpy(stpcpy(both, path), ending);
  return lend(both);
}

// region: is-file
bool resolve_is_file(const char *path) {
  uv_fs_t request;
  // With no callback, libuv does the work here and now.
  int status = uv_fs_stat(NULL, &request, path, NULL);
  bool is_file = status == 0 && !S_ISDIR(request.statbuf.st_mode);
  uv_fs_req_cleanup(&request);
  return is_file;
}
// endregion: is-file

js_value resolve_real_path(const char *path) {
  uv_fs_t request;
  int status = uv_fs_realpath(NULL, &request, path, NULL);
  js_value result = status == 0 ? js_string(request.ptr)
                                : js_throw_error(JS_ERROR, uv_err_name(status),
                                                 "%s, realpath '%s'",
                                                 uv_strerror(status), path);
  uv_fs_req_cleanup(&request);
  return result;
}

js_value resolve_main_of(const char *folder) {
  return module_helpers_call("mainOf", 1, (js_value[]){js_string(folder)});
}

js_value resolve_exports(const char *place, const char *request) {
  return module_helpers_call(
      "exportedFile", 2, (js_value[]){js_string(place), js_string(request)});
}

js_value resolve_throw_broken(const char *folder) {
  return module_helpers_call("throwBroken", 1, (js_value[]){js_string(folder)});
}
