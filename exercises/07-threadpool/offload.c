// Exercise offload: PBKDF2 on libuv's pool (about 50 lines).
// The contract is in exercises/runtime/modules/offload.h.
// Check: ./loopbook check offload    Stuck: ./loopbook hint offload
#include "offload.h"

#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "memory.h"

// TODO: define struct offload, and uv_queue_work()'s two callbacks.

// Queues a job that derives the key. `input` is lent only for this call.
struct offload *offload_start(uv_loop_t *loop,
                              const struct offload_input *input,
                              struct task *task) {
  // TODO: give the job all that its worker will need, and queue it.
  NOT_STARTED();
}

// Withdraws the job, unless a worker has taken it. Returns whether it did.
bool offload_cancel(struct offload *job) {
  // TODO: uv_cancel() knows whether it is too late.
  NOT_STARTED();
}
