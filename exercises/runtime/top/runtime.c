#include "runtime.h"

#include <signal.h>
#include <uv.h>

#include "checkpoint.h"
#include "fatal.h"
#include "immediate.h"
#include "js_engine.h"
#include "lag.h"
#include "library.h"
#include "lifecycle.h"
#include "native.h"
#include "offload.h"
#include "process.h"
#include "rejections.h"
#include "request.h"
#include "sockets.h"
#include "timers.h"
#include "trace.h"
#include "uncaught.h"

static uv_prepare_t before_poll;
static uv_async_t first_poll;

static void on_microtask_throw(js_value thrown) {
  uncaught_raise(thrown, "uncaughtException");
}

static js_value format_stack(js_value error, js_value frames) {
  return library_call("formatStack", 2, (js_value[]){error, frames});
}

static void on_prepare(uv_prepare_t *handle) {
  js_run_chores();
  trace_phase("poll");
}

// Node's start-up leaves three chores for the first poll, which therefore never
// sleeps, and drains after each. Programs can see both: an unreferenced
// immediate runs at once, and so do the ticks behind one that threw.
static void on_first_poll(uv_async_t *handle) {
  struct js_scope scope;
  js_scope_open(&scope);
  for (int chore = 0; chore < 3; chore++) {
    checkpoint_drain();
  }
  js_scope_close(&scope);
}

void runtime_boot(bool helper_threads) {
  // A write to a closed pipe should fail, not kill the process.
  (void)signal(SIGPIPE, SIG_IGN);
  js_start(helper_threads);
  uncaught_handler = fatal_handle_uncaught;
  library_boot();
  js_set_hooks(&(struct js_hooks){.on_throw = on_microtask_throw,
                                  .on_rejected = rejections_on_rejected,
                                  .on_handled = rejections_on_handled,
                                  .format_stack = format_stack});
}

void runtime_open(void) {
  uv_loop_t *loop = uv_default_loop();
  // Node sets this. It makes poll look once, and read the clock, before it
  // sleeps, so the time that callbacks took is not slept again.
  uv_loop_configure(loop, UV_METRICS_IDLE_TIME);
  uv_prepare_init(loop, &before_poll);
  uv_prepare_start(&before_poll, on_prepare);
  uv_unref((uv_handle_t *)&before_poll);
  uv_async_init(loop, &first_poll, on_first_poll);
  uv_unref((uv_handle_t *)&first_poll);
  uv_async_send(&first_poll);
  immediate_open(loop);
  timers_open(loop);

  struct js_scope scope;
  js_scope_open(&scope);
  native_install(process_object());
  library_call("finishProcess", 0, NULL);
  js_scope_close(&scope);
}

// region: run
int runtime_run(int argc, char *const argv[]) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_value arguments = js_array(0, NULL);
  for (int i = 0; i < argc; i++) {
    js_set_index(arguments, (size_t)i, js_string(argv[i]));
  }

  trace_phase("script");
  checkpoint_enter();
  if (library_call("runMain", 1, &arguments) == NULL) {
    uncaught_raise_pending();
  }
  checkpoint_leave(true); // Node drains here even after a throw.
  js_scope_close(&scope);

  return lifecycle_run(uv_default_loop());
}
// endregion: run

int runtime_close(void) {
  trace_phase("closing down");
  request_close();
  offload_close();
  lag_close();
  sockets_close();
  int status = lifecycle_close(uv_default_loop());
  task_free_all_waiting();
  rejections_close();
  native_close();
  return status;
}
