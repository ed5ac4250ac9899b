// For the suites of pipe and transform, whose structs belong to JavaScript
// objects. A test reaches the answer through those objects, a step at a time.
#pragma once

#include "host/contract.h"
#include "library.h"

// Makes `Readable`, `Transform` and `EventEmitter` globals.
static inline void load_streams(void) {
  js_value name = js_string("stream");
  js_set(js_global(), "stream", library_call("load", 1, &name));
  name = js_string("events");
  js_set(js_global(), "EventEmitter", library_call("load", 1, &name));
  contract_js("var { Readable, Transform } = stream;");
}

// Runs `source`, and shows it in the story as it is.
static inline void call(const char *source) {
  story("Call", "%s", source);
  contract_js(source);
}

// Runs `source`, and shows `meaning` in its place.
static inline void given(const char *meaning, const char *source) {
  story("Setup", "%s", meaning);
  contract_js(source);
}

// Is the JavaScript expression truthy?
static inline bool holds(const char *condition) {
  return js_to_bool(contract_js(condition));
}
