#include "runtime.h"

#include <signal.h>
#include <uv.h>

#include "checkpoint.h"
#include "fatal.h"
#include "immediate.h"
#include "js_engine.h"
#include "library.h"
#include "lifecycle.h"
#include "native.h"
#include "process.h"
#include "rejections.h"
#include "timers.h"
#include "trace.h"
#include "uncaught.h"

static uv_prepare_t before_poll;

static void on_microtask_throw(js_value thrown) {
  uncaught_raise(thrown, "uncaughtException");
}

static void on_prepare(uv_prepare_t *handle) {
  js_run_chores();
  trace_phase("poll");
}

void runtime_boot(bool helper_threads) {
  // A write to a closed pipe should fail, not kill the process.
  (void)signal(SIGPIPE, SIG_IGN);
  js_start(helper_threads);
  uncaught_handler = fatal_handle_uncaught;
  js_set_hooks(&(struct js_hooks){.on_throw = on_microtask_throw,
                                  .on_rejected = rejections_on_rejected,
                                  .on_handled = rejections_on_handled});
  library_boot();
}

void runtime_open(void) {
  uv_loop_t *loop = uv_default_loop();
  uv_prepare_init(loop, &before_poll);
  uv_prepare_start(&before_poll, on_prepare);
  uv_unref((uv_handle_t *)&before_poll);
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
  bool returned = library_call("runMain", 1, &arguments) != NULL;
  if (!returned) {
    uncaught_raise_pending();
  }
  checkpoint_leave(returned);
  js_scope_close(&scope);

  return lifecycle_run(uv_default_loop());
}
// endregion: run

int runtime_close(void) {
  trace_phase("closing down");
  int status = lifecycle_close(uv_default_loop());
  task_free_all_waiting();
  rejections_close();
  native_close();
  return status;
}
