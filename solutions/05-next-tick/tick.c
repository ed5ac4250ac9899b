// Exercise tick: the queue behind process.nextTick (about 15 lines).
// The contract is in exercises/runtime/modules/tick.h.
// Check: ./loopbook check tick    Stuck: ./loopbook hint tick
#include "tick.h"

#include "exercise.h"
#include "queue.h"

// BEGIN SOLUTION: declare the queue, and any helpers.
static struct queue ticks = QUEUE_EMPTY(ticks);

// Returns false if the tick threw. It leaves the queue before it is called, so
// that it does not count as waiting while it runs.
static bool run_oldest(void) {
  struct task *task = task_of(queue_pop(&ticks));
  bool returned = task_call(task);
  task_free(task);
  return returned;
}
// END SOLUTION

// Queues a new tick behind all that are waiting.
void tick_queue(struct task *task) {
  // BEGIN SOLUTION: there is no handle to start.
  queue_push(&ticks, &task->link);
  // END SOLUTION
}

// Is a tick waiting?
bool tick_is_waiting(void) {
  // BEGIN SOLUTION: one line.
  return !queue_is_empty(&ticks);
  // END SOLUTION
}

// Runs ticks until none is left, or until one throws.
bool tick_run_all(void) {
  // BEGIN SOLUTION: a tick may queue more, and may throw.
  while (tick_is_waiting()) {
    if (!run_oldest()) {
      return false;
    }
  }
  return true;
  // END SOLUTION
}
