// The contract in emitter.h, called from C.
#include "emitter.h"
#include "host/contract.h"

// The event `name` on the emitter `e`, as things stand.
static struct event event_named(js_value name) {
  js_set(js_global(), "name", name);
  return (struct event){.emitter = contract_js("e"),
                        .name = name,
                        .stored = contract_js("e._events[name]")};
}

static void make_emitter(void) {
  contract_js("var e = Object.create(Object.getPrototypeOf(process));"
              "e._events = { __proto__: null };"
              "function A() {} function B() {} function C() {}"
              "var show = () => e.listeners('x').map((f) => f.name).join(' ')");
}

static void expect_list(const char *expected) {
  expect_text(expected, js_to_text(contract_js("show()"), NULL));
}

static void expect_result(js_value expected, js_value result) {
  expect(result != NULL, "It returned NULL, which says that something threw.");
  expect(js_same(expected, result), "It returned %s, and not %s.",
         js_to_text(result, NULL), js_to_text(expected, NULL));
}

static void expect_throw(bool returned, const char *text) {
  expect(!returned, "It returned as if nothing had been thrown.");
  expect_text(text, js_to_text(js_catch(), NULL));
}

static void on(const char *entry, bool at_front) {
  story("Call", "emitter_on(%s, %s)", entry, at_front ? "true" : "false");
  struct event event = event_named(js_string("x"));
  expect(emitter_on(&event, contract_js(entry), at_front),
         "It returned false, though nothing threw.");
}

static js_value off(const char *listener) {
  story("Call", "emitter_off(%s)", listener);
  struct event event = event_named(js_string("x"));
  return emitter_off(&event, contract_js(listener));
}

static js_value emit(const char *name) {
  story("Call", "emitter_emit() for the name %s", name);
  struct event event = event_named(contract_js(name));
  return emitter_emit(&event);
}

CONTRACT(on_adds) {
  make_emitter();
  story("Setup", "an empty list");
  on("A", false);
  on("B", false);
  expect_list("A B");
  on("C", true);
  expect_list("C A B");
  on("A", false);
  expect_list("C A B A");
}

CONTRACT(off_removes) {
  make_emitter();
  story("Setup", "the list A B C");
  contract_js("e.on('x', A).on('x', B).on('x', C)");
  expect_result(js_boolean(true), off("A"));
  expect_list("B C");
  expect_result(js_boolean(false), off("A"));
  expect_list("B C");
  expect_result(js_boolean(true), off("C"));
  expect_result(js_boolean(true), off("B"));
  expect_list("");
  expect_result(js_boolean(false), off("B"));
}

CONTRACT(emit_any_number) {
  make_emitter();
  story("Setup", "no listeners");
  const char *names[] = {"'x'", "'errors'", "'err'", "Symbol('error')"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    expect_result(js_boolean(false), emit(names[i]));
  }
  story_restart();
  story("Setup", "5,000 listeners");
  contract_js("var calls = 0; e.setMaxListeners(0);"
              "for (let i = 0; i < 5000; i++) e.on('x', () => calls++);");
  expect_result(js_boolean(true), emit("'x'"));
  double calls = js_to_number(contract_js("calls"));
  expect(calls == 5000, "%.0f of them were called.", calls);
}

static js_value fire_once(void) {
  story("Call", "emitter_fire_once()");
  struct event event = event_named(js_string("x"));
  return emitter_fire_once(&event, contract_js("A"), contract_js("listener"));
}

static void start_once_case(const char *setup, const char *source) {
  story_restart();
  story("Setup", "%s", setup);
  make_emitter();
  contract_js("var listener = () => (note('listener'), 7); e.on('x', A)");
  contract_js(source);
}

CONTRACT(once_results) {
  start_once_case(
      "the listener returns 7; a subclass has its own removeListener",
      "e.removeListener = () => note('removeListener')");
  expect_result(js_number(7), fire_once());
  expect_notes("removeListener listener");
  expect_result(js_undefined(), fire_once());
  expect_notes("");

  start_once_case("the listener calls its own wrapper again",
                  "var depth = 0; e.once('y', function () {"
                  "  note('listener'); if (depth++ === 0) wrapper();"
                  "}); var wrapper = e.rawListeners('y')[0]; wrapper();");
  expect_notes("listener");

  start_once_case("the listener throws", "listener = () => { throw 'boom'; }");
  expect_throw(fire_once() != NULL, "boom");
  expect_result(js_undefined(), fire_once());

  start_once_case("removeListener throws",
                  "e.removeListener = () => { throw 'bang'; }");
  expect_throw(fire_once() != NULL, "bang");
  expect_notes("");
}

CONTRACT(passes_throws_on) {
  make_emitter();
  story("Setup", "a list that throws when it is changed");
  contract_js("e.on('x', A).on('x', B);"
              "e._events.x.splice = () => { throw 'stuck'; }");
  expect_throw(off("A") != NULL, "stuck");
  story("Call", "emitter_on(C, false)");
  struct event event = event_named(js_string("x"));
  expect_throw(emitter_on(&event, contract_js("C"), false), "stuck");

  story_restart();
  story("Setup", "no listeners; event_unhandled_error() throws");
  story("Call", "emitter_emit() for the name 'error'");
  js_value odd = contract_js("new Proxy({}, {getPrototypeOf() {throw 'odd'}})");
  event = event_named(js_string("error"));
  event.argument_count = 1;
  event.arguments = &odd;
  expect_throw(emitter_emit(&event) != NULL, "odd");
}
