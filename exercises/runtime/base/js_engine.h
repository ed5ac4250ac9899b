// The parts of V8 that only given code needs: starting it, handle scopes, the
// microtask queue and the hooks. js.h states the rules. Loop thread only.
#pragma once

#include "js.h"

// region: start
// Passes one command-line flag, such as --expose-gc, to V8. Call it before
// js_start(). Returns false if V8 has no such flag.
bool js_set_flag(const char *flag);

// Starts V8 with one isolate and one context, which last as long as the
// process. Without `helper_threads` V8 collects and compiles on the calling
// thread alone.
void js_start(bool helper_threads);
// endregion: start

const char *js_version(void);

// region: scope
// Everything borrowed between open and close is given back at close. A native
// gets a scope from V8; a callback from the loop has to open its own.
struct js_scope {
  void *storage[4];
};
void js_scope_open(struct js_scope *scope);
void js_scope_close(struct js_scope *scope);
// endregion: scope

// Runs `source` as a classic script, whose `var`s are globals. May throw.
js_value js_evaluate(js_value source, const char *filename);

// Like js_call(), with `new`. May throw.
js_value js_construct(js_value function, size_t count,
                      const js_value arguments[]);

// A row of js_functions()'s table. The last row is all NULL.
struct js_method {
  const char *name;
  js_native native;
};

// Makes an object that has one function for each row of `methods`.
js_value js_functions(const struct js_method methods[]);

// Keeps `value` until the process ends, and returns a js_value that is good
// for as long. For the runtime's few fixtures, such as `process`.
js_value js_pin(js_value value);

// One of the js_keep()s that has not been dropped, or NULL.
const js_ref *js_any_kept(void);

// Finds the line of the user's program that is calling into C now, passing
// over the runtime's own JavaScript. Fills in `filename` and `line` only.
bool js_caller(struct js_origin *origin);

void js_enqueue_microtask(js_value function);

// Runs microtasks until none is left. What they throw goes to `on_throw`.
void js_run_microtasks(void);

// Runs the chores that V8 has put off, such as finishing a collection.
void js_run_chores(void);

// A full collection, now.
void js_collect_garbage(void);

struct js_heap_size {
  size_t total, used, external; // In bytes.
};
struct js_heap_size js_heap_size(void);

// Makes Date look up the time zone afresh.
void js_forget_time_zone(void);

// region: hooks
// What V8 tells its embedder. Each is called with a scope open.
struct js_hooks {
  // A microtask threw, and there is no C caller to catch it.
  void (*on_throw)(js_value thrown);
  // A promise was rejected while it had no handler.
  void (*on_rejected)(js_value promise, js_value reason);
  // Such a promise has been given its first handler after all.
  void (*on_handled)(js_value promise);
  // An error's `stack` is being read for the first time. May throw.
  js_value (*format_stack)(js_value error, js_value frames);
};
void js_set_hooks(const struct js_hooks *hooks);
// endregion: hooks
