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
  // TODO: one line.
  NOT_STARTED();
}

// Removes the entry nearest the back that is `listener`, or wraps it.
js_value emitter_off(struct event *event, js_value listener) {
  // TODO: there may be several, or none.
  NOT_STARTED();
}

// TODO: any helpers for emitter_emit().

// Calls the entries that the list holds now.
js_value emitter_emit(struct event *event) {
  // TODO: a listener may change the list, emit, or throw.
  NOT_STARTED();
}

// What a call of once()'s wrapper does.
js_value emitter_fire_once(struct event *event, js_value wrapper,
                           js_value listener) {
  // TODO: an older snapshot may still hold the wrapper.
  NOT_STARTED();
}
