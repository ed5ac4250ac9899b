// Exercise pool: workers, a queue and two wake-ups (about 80 lines).
// The contract is in exercises/runtime/modules/pool.h.
// Check: ./loopbook check pool    Stuck: ./loopbook hint pool
#include "pool.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: define struct pool, and the function that each worker runs.
enum { WAITING, TAKEN, CANCELLED };

struct pool {
  struct mutex lock; // Guards the queues, `is_stopping` and each job's state.
  struct condition has_news;
  struct queue waiting;
  struct queue over;
  bool is_stopping;
  struct thread *workers[POOL_MOST_WORKERS];
  int count;
};

// Sleeps until there is a job. Returns NULL if the pool stops instead.
static struct pool_job *take_job(struct pool *pool) {
  mutex_lock(&pool->lock);
  while (queue_is_empty(&pool->waiting) && !pool->is_stopping) {
    condition_wait(&pool->has_news, &pool->lock);
  }
  struct pool_job *job = pool_job_of(queue_pop(&pool->waiting));
  if (job != NULL) {
    job->state = TAKEN;
  }
  mutex_unlock(&pool->lock);
  return job;
}

static void run_worker(void *argument) {
  struct pool *pool = argument;
  for (struct pool_job *job = NULL; (job = take_job(pool)) != NULL;) {
    job->work(job);
    mutex_lock(&pool->lock);
    queue_push(&pool->over, &job->link);
    mutex_unlock(&pool->lock);
    loop_wake();
  }
}
// END SOLUTION

// Makes a pool, and starts its `count` workers.
struct pool *pool_new(int count) {
  // BEGIN SOLUTION: a worker may run before thread_start() has returned.
  struct pool *pool = memory_zeroed(sizeof *pool);
  queue_init(&pool->waiting);
  queue_init(&pool->over);
  for (; pool->count < count; pool->count++) {
    pool->workers[pool->count] = thread_start(run_worker, pool);
  }
  return pool;
  // END SOLUTION
}

// Queues a job for the next free worker.
void pool_submit(struct pool *pool, struct pool_job *job) {
  // BEGIN SOLUTION: the workers may all be asleep.
  mutex_lock(&pool->lock);
  queue_push(&pool->waiting, &job->link);
  condition_signal(&pool->has_news);
  mutex_unlock(&pool->lock);
  // END SOLUTION
}

// Withdraws the job, unless a worker has taken it. Returns whether it did.
bool pool_cancel(struct pool *pool, struct pool_job *job) {
  // BEGIN SOLUTION: a worker may be reaching for this job right now.
  mutex_lock(&pool->lock);
  bool is_in_time = job->state == WAITING;
  if (is_in_time) {
    job->state = CANCELLED;
    queue_remove(&job->link);
    queue_push(&pool->over, &job->link);
    loop_wake();
  }
  mutex_unlock(&pool->lock);
  return is_in_time;
  // END SOLUTION
}

// Calls `done` for each job that is over.
void pool_deliver(struct pool *pool) {
  // BEGIN SOLUTION: you need the lock to get the jobs, but not to call them.
  struct queue batch;
  queue_init(&batch);
  mutex_lock(&pool->lock);
  queue_move(&pool->over, &batch);
  mutex_unlock(&pool->lock);
  while (!queue_is_empty(&batch)) {
    struct pool_job *job = pool_job_of(queue_pop(&batch));
    job->done(job, job->state == CANCELLED);
  }
  // END SOLUTION
}

// Ends the workers, and frees the pool.
void pool_free(struct pool *pool) {
  // BEGIN SOLUTION: every worker must hear of it, asleep or not.
  mutex_lock(&pool->lock);
  pool->is_stopping = true;
  condition_broadcast(&pool->has_news);
  mutex_unlock(&pool->lock);
  for (int i = 0; i < pool->count; i++) {
    thread_join(pool->workers[i]);
  }
  free(pool);
  // END SOLUTION
}
