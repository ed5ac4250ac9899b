// The simulation's way into real Node. The environment names the schedule, and
// says whether there is a channel and a cut-off.
#include <node/node_api.h>
#include <stdlib.h>

#include "sim/channel.h"
#include "sim/cutoff.h"
#include "sim/sim.h"

__attribute__((constructor)) static void start(void) {
  struct schedule schedule;
  const char *text = getenv("LOOPBOOK_SCHEDULE");
  if (text == NULL || !schedule_parse(text, &schedule)) {
    abort();
  }
  sim_follow(&schedule);
  sim_freeze();
  if (getenv("LOOPBOOK_CHANNEL") != NULL) {
    channel_open();
  }
  if (getenv("LOOPBOOK_CUTOFF") != NULL) {
    cutoff_start();
  }
  unsetenv("LOOPBOOK_CUTOFF");
  unsetenv("LD_PRELOAD");
  unsetenv("LOOPBOOK_SCHEDULE");
  unsetenv("LOOPBOOK_CHANNEL");
}

static napi_value reach(napi_env env, napi_callback_info info) {
  size_t count = 2;
  napi_value arguments[2];
  uint32_t kind = STEP_KINDS;
  int64_t detail = 0;
  napi_get_cb_info(env, info, &count, arguments, NULL, NULL);
  napi_get_value_uint32(env, arguments[0], &kind);
  napi_get_value_int64(env, arguments[1], &detail);
  if (kind < STEP_KINDS && sim_owns_thread()) {
    sim_reach_with((enum step_kind)kind, detail);
  }
  return NULL;
}

static napi_value work(napi_env env, napi_callback_info info) {
  if (sim_owns_thread()) {
    sim_work();
  }
  return NULL;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor methods[] = {
      {.utf8name = "reach", .method = reach},
      {.utf8name = "work", .method = work},
  };
  napi_define_properties(env, exports, 2, methods);
  return exports;
}
