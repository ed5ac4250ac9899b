// The contract in rejections.h, called from C. The promises are real, so it is
// V8 that calls rejections_on_rejected() and rejections_on_handled().
#include "host/contract.h"
#include "js_engine.h"
#include "rejections.h"

// Gives JavaScript reject(names) and handle(names), for one promise a letter.
// Each report is noted, and then runs its entry in `during`, if it has one.
static void listen(void) {
  contract_js(
      "var promises = {}, during = {};"
      "function reject(names) {"
      "  for (const n of names) (promises[n] = Promise.reject(n)).id = n;"
      "}"
      "function handle(names) {"
      "  for (const n of names) promises[n].catch(() => {});"
      "}"
      "function hear(report) { note(report); during[report]?.(); }"
      "process.on('unhandledRejection', (why) => hear('unhandled:' + why));"
      "process.on('rejectionHandled', ({ id }) => hear('handled:' + id));"
      "process.on('uncaughtException', () => note('(throw)'));");
}

static const char *name_of(enum rejections_result result) {
  switch (result) {
  case REJECTIONS_NONE:
    return "REJECTIONS_NONE";
  case REJECTIONS_REPORTED:
    return "REJECTIONS_REPORTED";
  case REJECTIONS_THREW:
    return "REJECTIONS_THREW";
  default:
    return "no rejections_result at all";
  }
}

static void expect_report(const char *notes, enum rejections_result expected) {
  story("Call", "rejections_report()");
  enum rejections_result actual = rejections_report();
  expect_notes(notes);
  expect(actual == expected, "It returned %s, where %s was due.",
         name_of(actual), name_of(expected));
}

CONTRACT(result) {
  listen();
  story("Setup", "reject A, and handle it in time");
  contract_js("reject('A'); handle('A');");
  expect_report("", REJECTIONS_NONE);
  story_restart();
  story("Setup", "reject B");
  contract_js("reject('B');");
  expect_report("unhandled:B", REJECTIONS_REPORTED);
  story("Then", "handle B");
  contract_js("handle('B');");
  expect_report("handled:B", REJECTIONS_REPORTED);
  expect_report("", REJECTIONS_NONE);
}

CONTRACT(handled_first) {
  listen();
  story("Setup", "reject A, B and C");
  contract_js("reject('ABC');");
  expect_report("unhandled:A unhandled:B unhandled:C", REJECTIONS_REPORTED);
  story("Then", "reject D and E; handle B, and then A");
  story("And", "the listener for handled:A handles C and E, and rejects F");
  contract_js("reject('DE'); handle('BA');"
              "during['handled:A'] = () => { handle('CE'); reject('F'); };");
  expect_report("handled:B handled:A handled:C unhandled:D unhandled:F",
                REJECTIONS_REPORTED);
}

CONTRACT(batch_throws) {
  listen();
  story("Setup", "reject A, B and C; B's listener rejects D, and throws");
  contract_js("reject('ABC');"
              "during['unhandled:B'] = () => { reject('D'); throw 0; };");
  expect_report("unhandled:A unhandled:B (throw)", REJECTIONS_THREW);
  story("Then", "handle A, B and C");
  contract_js("handle('ABC');");
  expect_report("handled:A handled:B unhandled:D", REJECTIONS_REPORTED);
}

CONTRACT(handled_throws) {
  listen();
  story("Setup", "reject A and B");
  contract_js("reject('AB');");
  expect_report("unhandled:A unhandled:B", REJECTIONS_REPORTED);
  story("Then", "handle A and B; reject C; the listener for handled:A throws");
  contract_js("handle('AB'); reject('C');"
              "during['handled:A'] = () => { throw 0; };");
  expect_report("handled:A (throw)", REJECTIONS_THREW);
  expect_report("handled:B unhandled:C", REJECTIONS_REPORTED);
  // One report of each kind is left for rejections_close() to forget.
  story("Then", "handle C; reject D; end the program");
  contract_js("handle('C'); reject('D');");
}

// Runs `source` and reports in a scope of their own, so that no local outlasts
// them, and then sees whether the collector can take promise `name`.
static void expect_collected(const char *source, const char *notes,
                             const char *name) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_set(js_global(), "name", js_string(name));
  contract_js(source);
  expect_report(notes, notes[0] ? REJECTIONS_REPORTED : REJECTIONS_NONE);
  contract_js("var weak = new WeakRef(promises[name]); promises = {};");
  js_run_microtasks(); // A new WeakRef holds its target until this happens.
  js_scope_close(&scope);
  story("Then", "the program forgets %s, and V8 collects garbage", name);
  js_collect_garbage();
  expect(js_is_undefined(contract_js("weak.deref()")),
         "Promise %s survived, though no report about it is owed.", name);
  story_restart();
}

CONTRACT(lets_go) {
  listen();
  story("Setup", "reject A");
  expect_collected("reject('A');", "unhandled:A", "A");
  story("Setup", "reject B, and handle it in time");
  expect_collected("reject('B'); handle('B');", "", "B");
}
