// Exercise slices: a long computation that lets the loop turn (about 45 lines).
// The contract is in exercises/runtime/modules/slices.h.
// Check: ./loopbook check slices    Stuck: ./loopbook hint slices
#include "slices.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"
#include "queue.h"

// This gives the right answer, and holds the loop until it has it. Leave it
// here for checkPrimeSync(), and rework a copy into one that can stop halfway.
bool slices_check_now(uint64_t candidate) {
  // divisor * divisor would overflow for the very largest candidates.
  for (uint64_t divisor = 2; divisor <= candidate / divisor; divisor++) {
    if (slices_divides(divisor, candidate)) {
      return false;
    }
  }
  return candidate >= 2;
}

// BEGIN SOLUTION: declare a job, your handle, and what it does in each turn.
struct job {
  struct link link;
  struct task *task;
  uint64_t candidate;
  uint64_t divisor; // The next to try.
};

enum verdict { UNDECIDED, PRIME, NOT_PRIME };

static uv_idle_t idle;
static struct queue jobs = QUEUE_EMPTY(jobs);

static enum verdict run_slice(struct job *job) {
  for (int spent = 0; spent < SLICES_BUDGET; spent++) {
    if (job->divisor > job->candidate / job->divisor) {
      return job->candidate >= 2 ? PRIME : NOT_PRIME;
    }
    if (slices_divides(job->divisor++, job->candidate)) {
      return NOT_PRIME;
    }
  }
  return UNDECIDED;
}

// The oldest job gets the whole of this turn's budget.
static void on_idle(uv_idle_t *handle) {
  struct job *job = CONTAINER_OF(queue_pop(&jobs), struct job, link);
  enum verdict verdict = run_slice(job);
  if (verdict == UNDECIDED) {
    queue_push(&jobs, &job->link);
    return;
  }
  slices_finish(job->task, verdict == PRIME);
  free(job);
  if (queue_is_empty(&jobs)) {
    uv_idle_stop(&idle);
  }
}
// END SOLUTION

// Called once, before the first job.
void slices_open(uv_loop_t *loop) {
  // BEGIN SOLUTION: set up your handle.
  uv_idle_init(loop, &idle);
  // END SOLUTION
}

// Starts a job. The version that blocks is one line:
//   slices_finish(task, slices_check_now(candidate));
void slices_start(uint64_t candidate, struct task *task) {
  // BEGIN SOLUTION: note down the job, and see that the loop comes back to it.
  struct job *job = memory_zeroed(sizeof *job);
  *job = (struct job){.task = task, .candidate = candidate, .divisor = 2};
  queue_push(&jobs, &job->link);
  uv_idle_start(&idle, on_idle);
  // END SOLUTION
}
