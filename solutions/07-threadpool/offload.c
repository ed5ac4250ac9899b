// Exercise offload: PBKDF2 on libuv's pool (about 50 lines).
// The contract is in exercises/runtime/modules/offload.h.
// Check: ./loopbook check offload    Stuck: ./loopbook hint offload
#include "offload.h"

#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: define struct offload, and uv_queue_work()'s two callbacks.
struct offload {
  uv_work_t work;
  struct task *task;
  struct offload_input input; // Points to copies, which the job owns.
  char *key;
  int status;
};

static char *copy_of(const char *bytes, size_t size) {
  return memcpy(memory_zeroed(size + 1), bytes, size);
}

// On a worker.
static void derive(uv_work_t *work) {
  struct offload *job = work->data;
  job->status = offload_derive(&job->input, job->key);
}

// On the loop thread. `status` is 0, or UV_ECANCELED if derive() never ran.
static void after_derive(uv_work_t *work, int status) {
  struct offload *job = work->data;
  offload_finish(job->task, status != 0 ? status : job->status, job->key,
                 job->input.key_size);
  free((void *)job->input.password);
  free((void *)job->input.salt);
  free((void *)job->input.digest);
  free(job->key);
  free(job);
}
// END SOLUTION

// Queues a job that derives the key. `input` is lent only for this call.
struct offload *offload_start(uv_loop_t *loop,
                              const struct offload_input *input,
                              struct task *task) {
  // BEGIN SOLUTION: give the job all that its worker will need, and queue it.
  struct offload *job = memory_zeroed(sizeof *job);
  job->work.data = job;
  job->task = task;
  job->input = *input;
  job->input.password = copy_of(input->password, input->password_size);
  job->input.salt = copy_of(input->salt, input->salt_size);
  job->input.digest = copy_of(input->digest, strlen(input->digest));
  job->key = memory_zeroed(input->key_size + 1);
  uv_queue_work(loop, &job->work, derive, after_derive);
  return job;
  // END SOLUTION
}

// Withdraws the job, unless a worker has taken it. Returns whether it did.
bool offload_cancel(struct offload *job) {
  // BEGIN SOLUTION: uv_cancel() knows whether it is too late.
  return uv_cancel((uv_req_t *)&job->work) == 0;
  // END SOLUTION
}
