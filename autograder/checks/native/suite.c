// The contract in native.h, called from C.
#include <inttypes.h>
#include <stdio.h>
#include <uv.h>

#include "host/contract.h"
#include "js_engine.h"
#include "native.h"
#include "sim/sim.h"

enum { NS_PER_SECOND = 1000000000 };

// Evaluates `source` in a scope of its own, so that no local outlives it.
static void run(const char *source) {
  struct js_scope scope;
  js_scope_open(&scope);
  contract_js(source);
  js_scope_close(&scope);
}

// Lets the virtual clock move on, so that it stands between two seconds.
static uint64_t wait_a_little(void) {
  run("setTimeout(() => {}, 1750);");
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
  return uv_hrtime();
}

static void expect_hrtime(const char *argument, uint64_t expected_ns) {
  char call[128];
  char expected[64];
  story_restart();
  story("Setup", "uv_hrtime() is %" PRIu64, uv_hrtime());
  story("Call", "process.hrtime(%s)", argument);
  (void)snprintf(call, sizeof call, "JSON.stringify(process.hrtime(%s))",
                 argument);
  (void)snprintf(expected, sizeof expected, "[%" PRIu64 ",%" PRIu64 "]",
                 expected_ns / NS_PER_SECOND, expected_ns % NS_PER_SECOND);
  expect_text(expected, js_to_text(contract_js(call), NULL));
}

CONTRACT(reads_the_clock) {
  expect_hrtime("", wait_a_little());
  expect_hrtime("", wait_a_little());

  story_restart();
  story("Call", "process.hrtime(), twice");
  expect(js_to_bool(contract_js("process.hrtime() !== process.hrtime()")),
         "Both calls returned the same array. Each needs a new one.");

  story_restart();
  story("Call", "native_install(), then read each function's `name`");
  run("for (const name of ['hrtime', 'setUncaughtExceptionCaptureCallback',"
      "                    'hasUncaughtExceptionCaptureCallback']) {"
      "  if (process[name]?.name !== name) note(`${name} is not so named`);"
      "}");
  expect_notes("");
}

// Passes the pair that hrtime() would have returned `age_ns` ago.
static void expect_age(uint64_t age_ns) {
  uint64_t then_ns = uv_hrtime() - age_ns;
  char pair[64];
  (void)snprintf(pair, sizeof pair, "[%" PRIu64 ", %" PRIu64 "]",
                 then_ns / NS_PER_SECOND, then_ns % NS_PER_SECOND);
  expect_hrtime(pair, age_ns);
}

CONTRACT(borrows_a_second) {
  uint64_t now_ns = wait_a_little();
  const uint64_t ages_ns[] = {2900000000, 999999999, 1000000000, 1, now_ns};
  for (size_t i = 0; i < sizeof ages_ns / sizeof *ages_ns; i++) {
    expect_age(ages_ns[i]);
  }
}

CONTRACT(exact_after_years) {
  const uint64_t year_ms = 365ULL * 24 * 60 * 60 * 1000;
  sim_advance((20 * year_ms) + 1);
  expect_hrtime("", uv_hrtime());
  expect_age(1);
  expect_age(uv_hrtime() - 1);
}

// A stale js_value may seem to work, or crash anywhere, so this one is judged
// before it is followed: each fresh loan has a slot of its own.
CONTRACT(outlives_the_call) {
  story("Setup", "JavaScript passes a function to "
                 "setUncaughtExceptionCaptureCallback(), which returns");
  run("process.setUncaughtExceptionCaptureCallback(() => note('called'));");
  story("Setup", "V8 collects garbage");
  js_collect_garbage();
  story("Call", "native_capture_callback()");
  js_value held = native_capture_callback();
  expect(held != NULL, "It returned NULL, although a function is held.");
  expect(js_any_kept() != NULL && native_capture_callback() != held,
         "It returned a js_value that was stored during an earlier call. That "
         "loan ended when the call returned.");
  expect(js_is_function(held), "What it returned is not a function.");
  story("Call", "the function that it returned");
  js_call(held, js_undefined(), 0, NULL);
  expect_notes("called");
}

static bool is_collected(void) {
  js_run_microtasks(); // Until then, a WeakRef that was just used is strong.
  js_collect_garbage();
  return js_to_bool(contract_js("weak.deref() === undefined"));
}

CONTRACT(null_releases) {
  story("Setup", "set(fn), where nothing else refers to fn");
  run("globalThis.weak = new WeakRef(function () {});"
      "process.setUncaughtExceptionCaptureCallback(weak.deref());");
  expect(!is_collected(), "V8 collected fn while it should have been held.");
  story("Call", "set(null); then V8 collects garbage");
  run("process.setUncaughtExceptionCaptureCallback(null);");
  expect(is_collected(), "fn is still alive, so C is still keeping it.");
  story("Call", "native_capture_callback()");
  expect(native_capture_callback() == NULL,
         "It returned a value, although no function is held.");
}
