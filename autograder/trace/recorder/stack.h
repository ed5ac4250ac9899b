// Where the loop is: its turn, its phase, and the callbacks on the stack.
#pragma once

#include <stdbool.h>

#include "trace/step.h"

struct callback {
  uint64_t id;
  const char *kind;   // "timer", "tick", "promise job"... It is kept.
  struct place place; // The line that scheduled it.
};

// Tasks, promises and queueMicrotask() each count from 1. This keeps them
// apart.
enum family { FAMILY_TASK, FAMILY_PROMISE, FAMILY_MICROTASK, FAMILIES };
static inline uint64_t callback_id(enum family family, uint64_t number) {
  return (number * FAMILIES) + family;
}

// `name` is kept.
void stack_enter_phase(const char *name);
bool stack_is_in_phase(const char *name);

// For a miniature loop, whose turns cannot be seen. It ignores the name "".
void stack_enter_inner_phase(const char *name);

// Is no callback running?
bool stack_is_empty(void);

// The line that scheduled the running callback, if there is one.
struct place stack_place(void);

// Would a blocking call now hold up a loop that has started?
bool stack_has_loop(void);

// Each writes its step, and any that it implies: a drain, a long callback.
void stack_push(struct callback callback, bool is_drained);
void stack_pop(void);

// The main script has returned, if it had not already.
void stack_end_script(void);

// For a run that ends by process.exit() or a throw.
void stack_unwind(void);
