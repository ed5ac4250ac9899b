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

// TODO: declare a job, your handle, and what it does in each turn.

// Called once, before the first job.
void slices_open(uv_loop_t *loop) {
  // TODO: set up your handle.
  NOT_STARTED();
}

// Starts a job. The version that blocks is one line:
//   slices_finish(task, slices_check_now(candidate));
void slices_start(uint64_t candidate, struct task *task) {
  // TODO: note down the job, and see that the loop comes back to it.
  NOT_STARTED();
}
