// binding('send_file'): the way into modules/capstone.h.
#include <fcntl.h>

#include "arguments.h"
#include "capstone.h"
#include "js_engine.h"

// start(callback, socketId, fd, offset, length) returns whether it did. The
// transfer gets a descriptor of its own, so the stream can close at any time.
static js_value start(const js_args *args) {
  int file = fcntl(int_arg(args, 2), F_DUPFD_CLOEXEC, 0);
  if (file >= 0) {
    capstone_send(
        uv_default_loop(), file, integer_arg(args, 3),
        (uint64_t)integer_arg(args, 4),
        capstone_task(js_arg(args, 0), (uint64_t)integer_arg(args, 1)));
  }
  return js_boolean(file >= 0);
}

js_value binding_send_file(void) {
  return js_functions((struct js_method[]){{"start", start}, {0}});
}
