// Exercise pool: a miniature of libuv's thread pool, on the threads of
// mini_threads.h. All five functions are called on the loop's thread, and none
// of them waits for a job's work.
//
// A job that is waiting, for a worker or for delivery, stands in a queue from
// queue.h. Threads that share a queue hold the same lock whenever they use it,
// even to look. A worker with nothing to do sleeps in condition_wait().
#pragma once

#include "mini_threads.h"

// region: job
// The caller owns a job, and lends it to the pool until `done` starts.
struct pool_job {
  struct link link; // Yours, for whichever queue the job is in.
  int state;        // Yours. It is 0 when the job is submitted.

  // Call this on a worker, with no lock held. It may take a long time.
  void (*work)(struct pool_job *job);

  // Call this once, from pool_deliver(), with no lock held. It may free the
  // job, and submit and cancel others.
  void (*done)(struct pool_job *job, bool was_cancelled);
};

// The job that `link` is part of, or NULL if `link` is NULL.
static inline struct pool_job *pool_job_of(struct link *link) {
  return link == NULL ? NULL : CONTAINER_OF(link, struct pool_job, link);
}
// endregion: job

enum { POOL_MOST_WORKERS = 8 };

// region: contract
// You define this. Keep all your state in it: the grader makes many pools.
struct pool;

// Makes a pool with `count` workers, from 1 to POOL_MOST_WORKERS.
struct pool *pool_new(int count);

// Queues a job. Workers take jobs oldest first, and none sleeps on while a job
// waits. Once its `work` has returned, a job is over: loop_wake() announces it.
void pool_submit(struct pool *pool, struct pool_job *job);

// If no worker has taken the job, returns true: it is over, and is announced,
// without its `work`. Otherwise returns false and changes nothing. Called at
// most once for a job, and only before its `done`.
bool pool_cancel(struct pool *pool, struct pool_job *job);

// Calls `done` for the jobs that are over by now, in the order in which they
// ended. There may be none. One that ends during a `done` waits for next time.
void pool_deliver(struct pool *pool);

// Ends and joins the workers, and frees the pool. Every job has been delivered.
void pool_free(struct pool *pool);
// endregion: contract
