// binding('modules'): reading a module's file, and the ways into resolve.h and
// loader.h.
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "arguments.h"
#include "js_engine.h"
#include "js_module.h"
#include "loader.h"
#include "memory.h"
#include "module_helpers.h"
#include "resolve.h"

enum { MOST_SOURCE_BYTES = 256 << 20 };

// Reads to the end, so that a pipe will do as well as a file.
static js_value read_all(uv_file file) {
  char *text = NULL;
  size_t size = 0;
  size_t capacity = 0;
  int count = 0;
  do {
    size += (size_t)count;
    if (size == capacity) {
      capacity = (2 * capacity) + 16384;
      text = memory_resize(text, capacity, 1);
    }
    uv_fs_t request;
    uv_buf_t room = uv_buf_init(text + size, (unsigned)(capacity - size));
    count = size > MOST_SOURCE_BYTES
                ? UV_EFBIG
                : uv_fs_read(NULL, &request, file, &room, 1, -1, NULL);
  } while (count > 0);
  js_value result = count < 0 ? js_number(count) : js_string_sized(text, size);
  free(text);
  return result;
}

// read(path) returns the file's text, or a negative errno.
static js_value read_source(const js_args *args) {
  uv_fs_t request;
  const char *path = js_to_text(js_arg(args, 0), NULL);
  uv_file file = uv_fs_open(NULL, &request, path, O_RDONLY, 0, NULL);
  if (file < 0) {
    return js_number(file);
  }
  js_value result = read_all(file);
  uv_fs_close(NULL, &request, file, NULL);
  return result;
}

static js_value is_file(const js_args *args) {
  return js_boolean(resolve_is_file(text_arg(args, 0)));
}

static js_value is_folder(const js_args *args) {
  // Only a folder has a "." inside it.
  const char *inside = resolve_append(text_arg(args, 0), "/.");
  return js_boolean(access(inside, F_OK) == 0);
}

static js_value real_path(const js_args *args) {
  return resolve_real_path(text_arg(args, 0));
}

static js_value join(const js_args *args) {
  return js_string(resolve_join(text_arg(args, 0), text_arg(args, 1)));
}

static js_value places(const js_args *args) {
  return resolve_places(text_arg(args, 0));
}

static js_value resolve(const js_args *args) {
  return resolve_request(text_arg(args, 0), text_arg(args, 1));
}

static js_value load(const js_args *args) {
  return loader_load(text_arg(args, 0), js_arg(args, 1));
}

static js_value require(const js_args *args) {
  return loader_require(text_arg(args, 0), js_arg(args, 1));
}

static js_value set_helpers(const js_args *args) {
  module_helpers_set(js_arg(args, 0));
  js_module_set_host(module_helpers_call); // Any script may call import().
  return js_undefined();
}

js_value binding_modules(void) {
  return js_functions((struct js_method[]){
      {"read", read_source},
      {"isFile", is_file},
      {"isFolder", is_folder},
      {"realPath", real_path},
      {"join", join},
      {"places", places},
      {"resolve", resolve},
      {"load", load},
      {"require", require},
      {"setHelpers", set_helpers},
      {0},
  });
}
