// Exercise immediate: setImmediate on check and idle handles (about 40 lines).
// The contract is in exercises/runtime/modules/immediate.h.
// Check: ./loopbook check immediate    Stuck: ./loopbook hint immediate
#include "immediate.h"

#include "exercise.h"
#include "queue.h"

// BEGIN SOLUTION: declare your handles, your queue and any helpers.
static uv_check_t check;
static uv_idle_t idle;
static struct queue waiting = QUEUE_EMPTY(waiting);
static size_t referenced_count;

// Being active is the idle handle's whole job.
static void do_nothing(uv_idle_t *handle) {}

static void count_reference(void) {
  if (referenced_count++ == 0) {
    uv_idle_start(&idle, do_nothing);
  }
}

static void discount_reference(void) {
  if (--referenced_count == 0) {
    uv_idle_stop(&idle);
  }
}
// END SOLUTION

// Sets up the handles.
void immediate_open(uv_loop_t *loop) {
  // BEGIN SOLUTION: the check handle's callback is immediate_on_check.
  uv_check_init(loop, &check);
  uv_check_start(&check, immediate_on_check);
  uv_unref((uv_handle_t *)&check);
  uv_idle_init(loop, &idle);
  // END SOLUTION
}

// Queues a new, referenced immediate.
void immediate_queue(struct task *task) {
  // BEGIN SOLUTION: queue it, and make sure that the loop gets to it.
  queue_push(&waiting, &task->link);
  count_reference();
  // END SOLUTION
}

// Makes a waiting immediate referenced or not.
void immediate_set_ref(struct task *task, bool referenced) {
  // BEGIN SOLUTION: it may be so already.
  if (task->referenced == referenced) {
    return;
  }
  task->referenced = referenced;
  if (referenced) {
    count_reference();
  } else {
    discount_reference();
  }
  // END SOLUTION
}

// Frees a waiting immediate without running it.
void immediate_cancel(struct task *task) {
  // BEGIN SOLUTION: leave no trace of it.
  immediate_set_ref(task, false);
  queue_remove(&task->link);
  task_free(task);
  // END SOLUTION
}

// Runs the immediates queued before this call, oldest first. A callback may
// queue or cancel others.
void immediate_run_batch(void) {
  // BEGIN SOLUTION: run the batch. queue.h has the helpers you need.
  struct queue batch = QUEUE_EMPTY(batch);
  queue_move(&waiting, &batch);
  while (!queue_is_empty(&batch)) {
    struct task *task = task_of(queue_pop(&batch));
    immediate_set_ref(task, false);
    immediate_call(task);
    task_free(task);
  }
  // END SOLUTION
}
