// As libuv has it: a lock for each queue, a count of sleepers, and a message in
// the queue that tells the workers to go. They start only when they are needed.
#include "pool.h"

#include <stdlib.h>

struct pool {
  struct mutex in_lock, out_lock;
  struct condition bell;
  struct queue in, out;
  struct pool_job goodbye;
  struct thread **threads;
  int wanted, started, sleepers;
};

static void report(struct pool *pool, struct pool_job *job) {
  mutex_lock(&pool->out_lock);
  if (queue_is_empty(&pool->out)) {
    loop_wake();
  }
  queue_push(&pool->out, &job->link);
  mutex_unlock(&pool->out_lock);
}

static void serve(void *argument) {
  struct pool *pool = argument;
  mutex_lock(&pool->in_lock);
  while (queue_first(&pool->in) != &pool->goodbye.link) {
    struct pool_job *job = pool_job_of(queue_pop(&pool->in));
    if (job == NULL) {
      pool->sleepers++;
      condition_wait(&pool->bell, &pool->in_lock);
      pool->sleepers--;
      continue;
    }
    job->state = 0;
    mutex_unlock(&pool->in_lock);
    job->work(job);
    report(pool, job);
    mutex_lock(&pool->in_lock);
  }
  mutex_unlock(&pool->in_lock);
  condition_signal(&pool->bell);
}

struct pool *pool_new(int count) {
  struct pool *pool = calloc(1, sizeof *pool);
  pool->threads = calloc((size_t)count, sizeof(struct thread *));
  pool->wanted = count;
  queue_init(&pool->in);
  queue_init(&pool->out);
  return pool;
}

void pool_submit(struct pool *pool, struct pool_job *job) {
  job->state = 1;
  mutex_lock(&pool->in_lock);
  queue_push(&pool->in, &job->link);
  bool has_sleepers = pool->sleepers > 0;
  mutex_unlock(&pool->in_lock);
  if (has_sleepers) {
    condition_signal(&pool->bell);
  }
  if (pool->started < pool->wanted) {
    pool->threads[pool->started++] = thread_start(serve, pool);
  }
}

bool pool_cancel(struct pool *pool, struct pool_job *job) {
  mutex_lock(&pool->in_lock);
  bool is_queued = job->state == 1;
  if (is_queued) {
    queue_remove(&job->link);
  }
  mutex_unlock(&pool->in_lock);
  if (is_queued) {
    report(pool, job);
  }
  return is_queued;
}

void pool_deliver(struct pool *pool) {
  struct queue mine;
  queue_init(&mine);
  mutex_lock(&pool->out_lock);
  for (struct link *link; (link = queue_pop(&pool->out)) != NULL;) {
    queue_push(&mine, link);
  }
  mutex_unlock(&pool->out_lock);
  for (struct pool_job *job; (job = pool_job_of(queue_pop(&mine))) != NULL;) {
    job->done(job, job->state == 1);
  }
}

void pool_free(struct pool *pool) {
  pool_submit(pool, &pool->goodbye);
  while (pool->started > 0) {
    thread_join(pool->threads[--pool->started]);
  }
  free((void *)pool->threads);
  free(pool);
}
