// For a suite.c that puts one stream, `s`, through a few lines of JavaScript.
// Every event is noted, without adding a listener, and so is every call of
// _read() and _write(). Each expectation is what Node does.
#pragma once

#include "host/contract.h"
#include "loader.h"
#include "tick.h"

static const char stream_helpers[] =
    "var s, done;"
    "var callback = (name) => () => note(name);"
    "var takes = (chunk) => note(`_write(${chunk})`);"
    "var slow = (chunk, _, back) => { takes(chunk); done = back; };"
    "var quick = (chunk, _, back) => { takes(chunk); back(); };"
    "var watch = (stream) => {"
    "  s = stream;"
    "  s._read = () => { note('_read'); s.answer?.(); };"
    "  const { emit } = s.on('error', () => {});"
    "  s.emit = (name, chunk) => {"
    "    if (typeof name === 'symbol') return emit.call(s, name);"
    "    note(name === 'data' ? `data(${chunk})` : name);"
    "    return emit.call(s, name, chunk);"
    "  };"
    "};"
    "var act = (source) => {"
    "  const result = (0, eval)(source);"
    "  const isShown = !source.endsWith(';');"
    "  if (isShown) note(`=>${result}`);"
    "};";

// Starts a new case, with a stream of this class and these options.
static inline void given(const char *class, const char *options) {
  story_restart();
  story("Setup", "s = new %s(%s)", class, options);
  contract_js(stream_helpers);
  js_set(js_global(), "Class", js_get(loader_core("stream"), class));
  js_set(js_global(), "options", js_string(options));
  contract_js("watch(eval(`new Class(${options})`))");
}

// Runs `source`. Unless it ends in a semicolon, its value is noted after "=>".
static inline void call(const char *source, const char *expected) {
  story("Call", "%s", source);
  js_set(js_global(), "source", js_string(source));
  contract_js("act(source)");
  expect_notes(expected);
}

static inline void ticks(const char *expected) {
  story("Then", "the ticks run");
  expect(tick_run_all(), "One of them threw.");
  expect_notes(expected);
}
