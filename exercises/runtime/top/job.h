// Work for a binding that can be done either on the pool or on the spot.
#pragma once

#include <uv.h>

#include "task.h"

// A binding's own struct begins with one of these.
struct job {
  void (*work)(struct job *job);        // On a worker: no JavaScript.
  js_value (*outcome)(struct job *job); // On the loop thread, afterwards.
};

// If `callback` is a function, queues a copy of `job`, which is `size` bytes
// long, and later calls it with the outcome; `lent` is kept alive until then.
// Otherwise does the work now, and returns the outcome.
js_value job_run(const struct task_kind *kind, struct job *job, size_t size,
                 js_value lent, js_value callback);
