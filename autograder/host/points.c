#include "host/points.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "common/file.h"
#include "js_engine.h"
#include "library.h"
#include "sim/sim.h"

static js_value watchers;
static js_value natives;

static js_value reach(const js_args *args) {
  sim_reach_with((enum step_kind)js_to_number(js_arg(args, 0)),
                 (int64_t)js_to_number(js_arg(args, 1)));
  return js_undefined();
}

static js_value work(const js_args *args) {
  sim_work();
  return js_undefined();
}

static js_value load(const js_args *args) {
  return library_call("load", 1, (js_value[]){js_arg(args, 0)});
}

static js_value insist_on(js_value result) {
  if (result == NULL) {
    dprintf(2, "points.js: %s\n", js_to_text(js_catch(), NULL));
    abort();
  }
  return result;
}

static void call_watcher_with(const char *name, js_value first) {
  insist_on(js_call(js_get(watchers, name), js_undefined(), 2,
                    (js_value[]){first, js_function("load", load)}));
}

static void call_watcher(const char *name) {
  call_watcher_with(name, natives);
}

void points_watch(void) {
  char *source = file_read("autograder/sim/points.js", NULL);
  js_value module = js_object();
  js_value body = insist_on(js_compile(js_string(source), "node:simulation", 1,
                                       (const char *[]){"module"}));
  free(source);
  insist_on(js_call(body, js_undefined(), 1, &module));
  watchers = js_pin(js_get(module, "exports"));
  natives = js_pin(js_functions(
      (struct js_method[]){{"reach", reach}, {"work", work}, {0}}));
  call_watcher("watchTimers");
  call_watcher("watchClocks");
}

void points_watch_process(void) {
  call_watcher("watchProcess");
}

void points_watch_sync_calls(js_native on_call) {
  call_watcher_with("watchSyncCalls", js_function("onCall", on_call));
}

// Node always calls uv_run() after the script, which marks the start. An answer
// may skip that call when the loop is not alive, and must get the same timing.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __real_lifecycle_run(uv_loop_t *loop);
int __wrap_lifecycle_run(uv_loop_t *loop) {
  sim_reach_start();
  return __real_lifecycle_run(loop);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
