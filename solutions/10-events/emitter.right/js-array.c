// The snapshot is a JavaScript array, off searches forwards, and a wrapper sets
// its flag only once it is off the list.
#include "emitter.h"

bool emitter_on(struct event *event, js_value entry, bool at_front) {
  if (at_front) {
    return event_insert(event, 0, entry);
  }
  return event_insert(event, event_count(event), entry);
}

js_value emitter_off(struct event *event, js_value listener) {
  size_t after_match = 0;
  for (size_t i = 0; i < event_count(event); i++) {
    if (entry_wraps(event_entry(event, i), listener) ||
        js_same(listener, event_entry(event, i))) {
      after_match = i + 1;
    }
  }
  if (after_match > 0 && !event_remove(event, after_match - 1)) {
    return NULL;
  }
  return js_boolean(after_match > 0);
}

js_value emitter_emit(struct event *event) {
  js_value copy = js_array(0, NULL);
  for (size_t i = 0; i < event_count(event); i++) {
    js_set_index(copy, i, event_entry(event, i));
  }
  for (size_t i = 0; i < js_length(copy); i++) {
    if (js_call(js_get_index(copy, i), event->emitter, event->argument_count,
                event->arguments) == NULL) {
      return NULL;
    }
  }
  if (js_length(copy) == 0 && js_same(event->name, js_string("error"))) {
    js_value error = event_unhandled_error(event);
    return js_throw(error != NULL ? error : js_catch());
  }
  return js_boolean(js_length(copy) > 0);
}

js_value emitter_fire_once(struct event *event, js_value wrapper,
                           js_value listener) {
  if (!wrapper_has_fired(wrapper)) {
    wrapper_mark_fired(wrapper);
    if (!event_call_off(event, wrapper)) {
      return NULL;
    }
    return event_call(event, listener);
  }
  return js_undefined();
}
