// binding('script'): finding, reading and running a program's file.
#include "script.h"

#include <fcntl.h>
#include <stdlib.h>
#include <uv.h>

#include "js_engine.h"
#include "memory.h"

// realPath(path) returns the file's one true name, or a negative errno.
static js_value real_path(const js_args *args) {
  uv_fs_t request;
  const char *path = js_to_text(js_arg(args, 0), NULL);
  int status = uv_fs_realpath(NULL, &request, path, NULL);
  js_value result = status < 0 ? js_number(status) : js_string(request.ptr);
  uv_fs_req_cleanup(&request);
  return result;
}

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

// region: run
// run(source, filename, exports, require, module, dirname)
static js_value run(const js_args *args) {
  js_value filename = js_arg(args, 1);
  js_value exports = js_arg(args, 2);
  const struct script_name names[] = {
      {"exports", exports},           {"require", js_arg(args, 3)},
      {"module", js_arg(args, 4)},    {"__filename", filename},
      {"__dirname", js_arg(args, 5)},
  };
  return script_run(js_arg(args, 0), js_to_text(filename, NULL), exports,
                    sizeof names / sizeof *names, names);
}
// endregion: run

js_value binding_script(void) {
  return js_functions((struct js_method[]){
      {"realPath", real_path},
      {"read", read_source},
      {"run", run},
      {0},
  });
}
