// Exercise emitter: on, off, emit and once. Loop thread only.
//
// An emitter has a list of entries for each name. An entry is a function: a
// listener, or the wrapper that once() put round one. The lists are JavaScript
// values inside the emitter, where the collector can see them. So keep nothing
// from one call to the next: no strong handle, and no memory.
//
// Errors go by js.h's rule. When something that may throw does, stop at once
// and return NULL (or false), which passes the exception on.
#pragma once

#include "js.h"

// region: event
// One name on one emitter. It is lent to you for the length of the call.
struct event {
  js_value emitter;
  js_value name; // Usually a string, but it may be a symbol or anything else.
  size_t argument_count;     // What emit() was given after the name. These two
  const js_value *arguments; // are empty in emitter_on() and emitter_off().
  js_value stored;           // The list, for the given functions only.
};
// endregion: event

// region: contract
// Adds `entry` at the back of the list, or the front, even if it is in the list
// already. Returns false if something threw.
bool emitter_on(struct event *event, js_value entry, bool at_front);

// Removes the one entry nearest the back that is `listener`, or wraps it.
// Returns JavaScript's true, or its false if there was none.
js_value emitter_off(struct event *event, js_value listener);

// Calls the entries that the list holds now, from front to back, however many,
// and whatever they return or do to the list. They may emit too. Then returns
// JavaScript's true. If one throws, the rest are not called.
//
// With no entries it returns JavaScript's false, unless the name is the string
// "error". Then it throws what event_unhandled_error() returns.
js_value emitter_emit(struct event *event);
// endregion: contract

// region: contract-once
// What a call of `wrapper` does. The first time: takes the wrapper off with
// event_call_off() and marks it as fired, in either order; then calls
// `listener` and returns its result. Once it is marked, even while `listener`
// is still running: calls nothing, and returns undefined.
js_value emitter_fire_once(struct event *event, js_value wrapper,
                           js_value listener);
// endregion: contract-once

// region: given-list
// Given. The length of the list, and its entry at `index`; the front is 0. They
// follow your own changes. Once a listener has run, do not rely on them.
size_t event_count(const struct event *event);
js_value event_entry(const struct event *event, size_t index);

// Given. Makes `entry` the one at `index`, which is at most the length, or
// takes out the one at `index`. Those behind it move. Each may throw.
bool event_insert(struct event *event, size_t index, js_value entry);
bool event_remove(struct event *event, size_t index);

// Given. Is `entry` a wrapper round `listener`?
bool entry_wraps(js_value entry, js_value listener);
// endregion: given-list

// region: given-calls
// Given. Calls `function` with the event's arguments, and with the emitter as
// `this`. Returns its result. May throw.
js_value event_call(const struct event *event, js_value function);

// Given. The first argument if it is an Error, and otherwise a new Error that
// describes it. May throw.
js_value event_unhandled_error(const struct event *event);

// Given. Calls emitter.removeListener(name, entry). That leads to
// emitter_off(), by way of any subclass that wants to know. May throw.
bool event_call_off(const struct event *event, js_value entry);

// Given. A flag on each wrapper, which starts out false.
bool wrapper_has_fired(js_value wrapper);
void wrapper_mark_fired(js_value wrapper);
// endregion: given-calls

// Given, for the binding: names the object whose functions given code calls.
void emitter_set_shell(js_value functions);
