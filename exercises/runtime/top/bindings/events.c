// binding('events'): the ways into emitter.h. Each native's first arguments are
// the emitter, the name, and what the emitter has stored under that name.
#include <stdlib.h>

#include "emitter.h"
#include "js_engine.h"
#include "memory.h"

enum { FEW_ARGUMENTS = 8 };

static struct event event_of(const js_args *args) {
  return (struct event){.emitter = js_arg(args, 0),
                        .name = js_arg(args, 1),
                        .stored = js_arg(args, 2)};
}

// Calls `body` with an event whose arguments are those from `first` on.
static inline js_value with_arguments(const js_args *args, size_t first,
                                      js_value (*body)(struct event *event,
                                                       const js_args *args)) {
  js_value few[FEW_ARGUMENTS];
  size_t count = js_arg_count(args) - first;
  js_value *arguments = count <= FEW_ARGUMENTS
                            ? few
                            : memory_resize(NULL, count, sizeof(js_value));
  for (size_t i = 0; i < count; i++) {
    arguments[i] = js_arg(args, first + i);
  }
  struct event event = event_of(args);
  event.argument_count = count;
  event.arguments = arguments;
  js_value result = body(&event, args);
  if (arguments != few) {
    free((void *)arguments);
  }
  return result;
}

// on(emitter, name, stored, entry, atFront)
static js_value on(const js_args *args) {
  struct event event = event_of(args);
  bool at_front = js_to_bool(js_arg(args, 4));
  return emitter_on(&event, js_arg(args, 3), at_front) ? js_undefined() : NULL;
}

// off(emitter, name, stored, listener)
static js_value off(const js_args *args) {
  struct event event = event_of(args);
  return emitter_off(&event, js_arg(args, 3));
}

static js_value emit_body(struct event *event, const js_args *args) {
  return emitter_emit(event);
}

// emit(emitter, name, stored, ...arguments)
static js_value emit(const js_args *args) {
  return with_arguments(args, 3, emit_body);
}

static js_value fire_once_body(struct event *event, const js_args *args) {
  return emitter_fire_once(event, js_arg(args, 3), js_arg(args, 4));
}

// fireOnce(emitter, name, stored, wrapper, listener, ...arguments)
static js_value fire_once(const js_args *args) {
  return with_arguments(args, 5, fire_once_body);
}

static js_value set_shell(const js_args *args) {
  emitter_set_shell(js_arg(args, 0));
  return js_undefined();
}

js_value binding_events(void) {
  return js_functions((struct js_method[]){
      {"setShell", set_shell},
      {"on", on},
      {"off", off},
      {"emit", emit},
      {"fireOnce", fire_once},
      {0},
  });
}
