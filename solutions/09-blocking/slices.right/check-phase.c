// Works in the check phase, where the jobs take one division each by turns.
// It tries only odd divisors, and gives the answers after the work.
#include "slices.h"

#include <stdlib.h>

#include "memory.h"
#include "queue.h"

bool slices_check_now(uint64_t candidate) {
  // divisor * divisor would overflow for the very largest candidates.
  for (uint64_t divisor = 2; divisor <= candidate / divisor; divisor++) {
    if (slices_divides(divisor, candidate)) {
      return false;
    }
  }
  return candidate >= 2;
}
struct job {
  struct link link;
  uint64_t n, d;
  struct task *task;
  bool prime;
};
static struct queue jobs = QUEUE_EMPTY(jobs), done = QUEUE_EMPTY(done);
static uv_idle_t idle;
static uv_check_t check;
static void nothing(uv_idle_t *h) {}
static void on_check(uv_check_t *h) {
  for (int i = 0; i < SLICES_BUDGET && !queue_is_empty(&jobs); i++) {
    struct job *j = (struct job *)queue_pop(&jobs);
    if (j->d > j->n / j->d) {
      j->prime = j->n > 1;
      queue_push(&done, &j->link);
    } else if (slices_divides(j->d, j->n)) {
      queue_push(&done, &j->link);
    } else {
      j->d += j->d == 2 ? 1 : 2;
      queue_push(&jobs, &j->link);
    }
  }
  for (struct job *j; (j = (struct job *)queue_pop(&done)); free(j)) {
    slices_finish(j->task, j->prime);
  }
  if (queue_is_empty(&jobs)) {
    uv_idle_stop(&idle);
    uv_check_stop(h);
  }
}
void slices_open(uv_loop_t *loop) {
  uv_idle_init(loop, &idle);
  uv_check_init(loop, &check);
}
void slices_start(uint64_t candidate, struct task *task) {
  struct job *j = memory_zeroed(sizeof *j);
  j->n = candidate;
  j->d = 2;
  j->task = task;
  queue_push(&jobs, &j->link);
  uv_idle_start(&idle, nothing);
  uv_check_start(&check, on_check);
}
