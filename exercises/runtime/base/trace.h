// The runtime's one window for observers. Given code announces what it does,
// and from those events a viewer can work out the contents of every queue.
// Exercises never trace. Loop thread only.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum trace_type {
  TRACE_PHASE,     // The loop has reached the phase called `name`.
  TRACE_QUEUED,    // Task `id`, of the kind called `name`, is waiting to run.
                   // js_caller() tells the hook which line queued it.
  TRACE_STARTED,   // Its callback is about to be called. V8's microtask queue,
                   // which runs as a whole, is "microtasks" with id 0.
  TRACE_ENDED,     // Its callback has returned or thrown.
  TRACE_CANCELLED, // It will not run again.
  TRACE_OUTPUT,    // The program wrote `size` bytes, at `name`, to file `id`.
  TRACE_CHANGED,   // Task `id` has been given its delay, or ref() or unref().
};

struct trace_event {
  enum trace_type type;
  const char *name;
  uint64_t id;
  size_t size;
};

// Called with every event, unless it is NULL. It must not run JavaScript.
extern void (*trace_hook)(const struct trace_event *event);

static inline void trace(struct trace_event event) {
  if (trace_hook != NULL) {
    trace_hook(&event);
  }
}

static inline void trace_phase(const char *name) {
  trace((struct trace_event){.type = TRACE_PHASE, .name = name});
}
