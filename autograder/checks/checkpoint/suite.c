// The contract in checkpoint.h, called from C.
#include "checkpoint.h"
#include "host/contract.h"

static js_value drain(const js_args *args) {
  checkpoint_drain();
  return js_undefined();
}

static js_value enter_and_leave(const js_args *args) {
  checkpoint_enter();
  checkpoint_leave(true);
  return js_undefined();
}

CONTRACT(report_throws) {
  story("Setup", "reject a promise; the listener queues a tick, then throws");
  contract_js("process.on('uncaughtException', () => note('(throw)'));"
              "process.on('unhandledRejection', () => {"
              "  note('listener'); process.nextTick(note, 'tick'); throw 0;"
              "});"
              "Promise.reject();");
  story("Call", "checkpoint_drain()");
  checkpoint_drain();
  expect_notes("listener (throw)");
  story("Call", "checkpoint_drain() again");
  checkpoint_drain();
  expect_notes("tick");
}

CONTRACT(outermost_only) {
  story("Setup", "queue a tick");
  contract_js("process.nextTick(note, 'tick');");
  story("Call", "checkpoint_enter(), three times");
  checkpoint_enter();
  checkpoint_enter();
  checkpoint_enter();
  expect_notes("");
  story("Call", "checkpoint_leave(true), for the innermost call");
  checkpoint_leave(true);
  expect_notes("");
  story("Call", "checkpoint_leave(true), for the middle call");
  checkpoint_leave(true);
  expect_notes("");
  story("Call", "checkpoint_enter(), checkpoint_leave(false): an inner throw");
  checkpoint_enter();
  checkpoint_leave(false);
  expect_notes("");
  story("Call", "checkpoint_leave(true), for the outermost call");
  checkpoint_leave(true);
  expect_notes("tick");
}

// Callback A, which `queue_a` queues, calls `ask` while tick B is waiting.
static void ask_during_drain(const char *queue_a, js_native ask) {
  js_set(js_global(), "ask", js_function("ask", ask));
  contract_js("function A() {"
              "  note('A-starts'); process.nextTick(note, 'B');"
              "  ask(); ask(); note('A-ends');"
              "}");
  contract_js(queue_a);
  story("Call", "checkpoint_drain()");
  checkpoint_drain();
  expect_notes("A-starts A-ends B");
  story_restart();
}

CONTRACT(no_drain_in_a_drain) {
  story("Setup", "tick A queues tick B, and calls checkpoint_drain() twice");
  ask_during_drain("process.nextTick(A)", drain);
  story("Setup", "tick A queues tick B, and enters and leaves a call twice");
  ask_during_drain("process.nextTick(A)", enter_and_leave);
  story("Setup", "microtask A queues tick B, and calls checkpoint_drain()");
  ask_during_drain("queueMicrotask(A)", drain);
  story("Setup", "rejection listener A queues tick B, and asks for a drain");
  ask_during_drain("process.on('unhandledRejection', A); Promise.reject();",
                   drain);
}
