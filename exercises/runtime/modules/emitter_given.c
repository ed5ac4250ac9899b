// An emitter's lists, as C sees them. They are stored as Node stores them,
// because packages look: undefined for no entries, a bare function for one, and
// an array for more. top/js/internal/events/lists.js makes the changes.
#include "emitter.h"

#include "js_engine.h"

static struct {
  js_value insert, remove, call_off, unhandled_error;
} shell;

void emitter_set_shell(js_value functions) {
  shell.insert = js_pin(js_get(functions, "insert"));
  shell.remove = js_pin(js_get(functions, "remove"));
  shell.call_off = js_pin(js_get(functions, "callOff"));
  shell.unhandled_error = js_pin(js_get(functions, "unhandledError"));
}

// Only a program that has tampered with `_events` can make a read throw. What
// it gets for that is an entry that cannot be called.
static js_value or_undefined(js_value value) {
  if (value == NULL) {
    js_catch();
    return js_undefined();
  }
  return value;
}

// region: stored
size_t event_count(const struct event *event) {
  return js_is_function(event->stored) ? 1 : js_length(event->stored);
}

js_value event_entry(const struct event *event, size_t index) {
  if (js_is_array(event->stored)) {
    return or_undefined(js_get_index(event->stored, index));
  }
  return index == 0 ? event->stored : js_undefined();
}
// endregion: stored

static bool change(struct event *event, js_value how, size_t index,
                   js_value entry) {
  js_value arguments[] = {event->emitter, event->name, js_number((double)index),
                          entry};
  js_value stored = js_call(how, js_undefined(), 4, arguments);
  if (stored != NULL) {
    event->stored = stored;
  }
  return stored != NULL;
}

bool event_insert(struct event *event, size_t index, js_value entry) {
  return change(event, shell.insert, index, entry);
}

bool event_remove(struct event *event, size_t index) {
  return change(event, shell.remove, index, js_undefined());
}

bool entry_wraps(js_value entry, js_value listener) {
  return js_is_object(entry) &&
         js_same(or_undefined(js_get(entry, "listener")), listener);
}

js_value event_call(const struct event *event, js_value function) {
  if (!js_is_function(function)) {
    return js_throw_error(JS_TYPE_ERROR, NULL,
                          "A listener must be a function. Received %s",
                          js_describe(function));
  }
  return js_call(function, event->emitter, event->argument_count,
                 event->arguments);
}

js_value event_unhandled_error(const struct event *event) {
  return event_call(event, shell.unhandled_error);
}

bool event_call_off(const struct event *event, js_value entry) {
  js_value arguments[] = {event->emitter, event->name, entry};
  return js_call(shell.call_off, js_undefined(), 3, arguments) != NULL;
}

bool wrapper_has_fired(js_value wrapper) {
  return js_attached(wrapper) != NULL;
}

void wrapper_mark_fired(js_value wrapper) {
  js_attach(wrapper, &shell); // Any pointer but NULL would do.
}
