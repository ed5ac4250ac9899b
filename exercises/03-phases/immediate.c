// Exercise immediate: setImmediate on check and idle handles (about 40 lines).
// The contract is in exercises/runtime/modules/immediate.h.
// Check: ./loopbook check immediate    Stuck: ./loopbook hint immediate
#include "immediate.h"

#include "exercise.h"
#include "queue.h"

// TODO: declare your handles, your queue and any helpers.

// Sets up the handles.
void immediate_open(uv_loop_t *loop) {
  // TODO: the check handle's callback is immediate_on_check.
  NOT_STARTED();
}

// Queues a new, referenced immediate.
void immediate_queue(struct task *task) {
  // TODO: queue it, and make sure that the loop gets to it.
  NOT_STARTED();
}

// Makes a waiting immediate referenced or not.
void immediate_set_ref(struct task *task, bool referenced) {
  // TODO: it may be so already.
  NOT_STARTED();
}

// Frees a waiting immediate without running it.
void immediate_cancel(struct task *task) {
  // TODO: leave no trace of it.
  NOT_STARTED();
}

// Runs the immediates queued before this call, oldest first. A callback may
// queue or cancel others.
void immediate_run_batch(void) {
  // TODO: run the batch. queue.h has the helpers you need.
  NOT_STARTED();
}
