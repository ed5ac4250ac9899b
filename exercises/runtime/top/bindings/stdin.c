// binding('stdin'): tells JavaScript when a pipe or a terminal on descriptor 0
// can be read without waiting. A read on the pool would do, but it could not be
// called off, and so a program that had paused its input would never end.
#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include "checkpoint.h"
#include "js_engine.h"
#include "task.h"

static uv_poll_t poll_handle;
static js_value on_input;

static void on_poll(uv_poll_t *handle, int status, int events) {
  static const struct task_kind kind = {.name = "stdin"};
  struct js_scope scope;
  js_scope_open(&scope);
  struct task *task = task_new(&kind, sizeof *task, on_input);
  checkpoint_enter();
  bool returned = task_call(task);
  task_free(task);
  checkpoint_leave(returned);
  js_scope_close(&scope);
}

// open(callback) returns false for a file, which the kernel will not watch.
static js_value open_input(const js_args *args) {
  int flags = fcntl(STDIN_FILENO, F_GETFL);
  if (uv_poll_init(uv_default_loop(), &poll_handle, STDIN_FILENO) < 0) {
    return js_boolean(false);
  }
  // libuv has made it non-blocking, for every process that shares it.
  (void)fcntl(STDIN_FILENO, F_SETFL, flags);
  on_input = js_pin(js_arg(args, 0));
  return js_boolean(true);
}

// watch(isWatching)
static js_value watch_input(const js_args *args) {
  if (js_to_bool(js_arg(args, 0))) {
    uv_poll_start(&poll_handle, UV_READABLE, on_poll);
  } else {
    uv_poll_stop(&poll_handle);
  }
  return js_undefined();
}

// ref(isReferenced)
static js_value ref_input(const js_args *args) {
  (js_to_bool(js_arg(args, 0)) ? uv_ref : uv_unref)((void *)&poll_handle);
  return js_undefined();
}

js_value binding_stdin(void) {
  return js_functions((struct js_method[]){
      {"open", open_input},
      {"watch", watch_input},
      {"ref", ref_input},
      {0},
  });
}
