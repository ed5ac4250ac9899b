// Exercise emitter: on, off, emit and once (about 50 lines).
// The contract is in exercises/runtime/modules/emitter.h.
// Check: ./loopbook check emitter    Stuck: ./loopbook hint emitter
#include "emitter.h"

#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "memory.h"

// Adds `entry` at the back of the list, or the front.
bool emitter_on(struct event *event, js_value entry, bool at_front) {
  // BEGIN SOLUTION: one line.
  return event_insert(event, at_front ? 0 : event_count(event), entry);
  // END SOLUTION
}

// Removes the entry nearest the back that is `listener`, or wraps it.
js_value emitter_off(struct event *event, js_value listener) {
  // BEGIN SOLUTION: there may be several, or none.
  for (size_t i = event_count(event); i-- > 0;) {
    js_value entry = event_entry(event, i);
    if (js_same(entry, listener) || entry_wraps(entry, listener)) {
      return event_remove(event, i) ? js_boolean(true) : NULL;
    }
  }
  return js_boolean(false);
  // END SOLUTION
}

// BEGIN SOLUTION: any helpers for emitter_emit().
static bool is_error(js_value name) {
  return js_is_string(name) && strcmp(js_to_text(name, NULL), "error") == 0;
}

static js_value emit_to_nobody(const struct event *event) {
  if (!is_error(event->name)) {
    return js_boolean(false);
  }
  js_value error = event_unhandled_error(event);
  return error == NULL ? NULL : js_throw(error);
}

// Returns false if a listener threw. The snapshot holds locals, which last
// until the native returns, so an entry that is removed meanwhile stays alive.
static bool call_snapshot(const struct event *event, size_t count) {
  js_value *snapshot = memory_resize(NULL, count, sizeof(js_value));
  for (size_t i = 0; i < count; i++) {
    snapshot[i] = event_entry(event, i);
  }
  bool returned = true;
  for (size_t i = 0; i < count && returned; i++) {
    returned = event_call(event, snapshot[i]) != NULL;
  }
  free((void *)snapshot);
  return returned;
}
// END SOLUTION

// Calls the entries that the list holds now.
js_value emitter_emit(struct event *event) {
  // BEGIN SOLUTION: a listener may change the list, emit, or throw.
  size_t count = event_count(event);
  if (count == 0) {
    return emit_to_nobody(event);
  }
  // Most events have one listener, and one needs no snapshot.
  bool returned = count == 1 ? event_call(event, event_entry(event, 0)) != NULL
                             : call_snapshot(event, count);
  return returned ? js_boolean(true) : NULL;
  // END SOLUTION
}

// What a call of once()'s wrapper does.
js_value emitter_fire_once(struct event *event, js_value wrapper,
                           js_value listener) {
  // BEGIN SOLUTION: an older snapshot may still hold the wrapper.
  if (wrapper_has_fired(wrapper)) {
    return js_undefined();
  }
  if (!event_call_off(event, wrapper)) {
    return NULL;
  }
  wrapper_mark_fired(wrapper);
  return event_call(event, listener);
  // END SOLUTION
}
