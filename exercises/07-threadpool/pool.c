// Exercise pool: workers, a queue and two wake-ups (about 80 lines).
// The contract is in exercises/runtime/modules/pool.h.
// Check: ./loopbook check pool    Stuck: ./loopbook hint pool
#include "pool.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// TODO: define struct pool, and the function that each worker runs.

// Makes a pool, and starts its `count` workers.
struct pool *pool_new(int count) {
  // TODO: a worker may run before thread_start() has returned.
  NOT_STARTED();
}

// Queues a job for the next free worker.
void pool_submit(struct pool *pool, struct pool_job *job) {
  // TODO: the workers may all be asleep.
  NOT_STARTED();
}

// Withdraws the job, unless a worker has taken it. Returns whether it did.
bool pool_cancel(struct pool *pool, struct pool_job *job) {
  // TODO: a worker may be reaching for this job right now.
  NOT_STARTED();
}

// Calls `done` for each job that is over.
void pool_deliver(struct pool *pool) {
  // TODO: you need the lock to get the jobs, but not to call them.
  NOT_STARTED();
}

// Ends the workers, and frees the pool.
void pool_free(struct pool *pool) {
  // TODO: every worker must hear of it, asleep or not.
  NOT_STARTED();
}
