// A timer with no delay, an array, odd divisors only, and a budget that every
// job shares, one division at a time.
#include "slices.h"

#include <stdlib.h>
#include <string.h>

#include "memory.h"

struct job {
  uint64_t candidate;
  uint64_t divisor;
  struct task *task;
  bool is_over;
  bool is_prime;
};

static uv_timer_t timer;
static struct job *jobs;
static size_t count;
static size_t cursor;

static void step(struct job *job) {
  if (job->divisor > job->candidate / job->divisor) {
    job->is_over = true;
    job->is_prime = job->candidate > 1;
  } else {
    job->is_over = slices_divides(job->divisor, job->candidate);
    job->divisor += job->divisor == 2 ? 1 : 2;
  }
}

bool slices_check_now(uint64_t candidate) {
  struct job job = {candidate, 2};
  while (!job.is_over) {
    step(&job);
  }
  return job.is_prime;
}

static void on_timer(uv_timer_t *handle) {
  for (int i = 0; i < SLICES_BUDGET * 3 / 4; i++) {
    struct job *job = &jobs[cursor++ % count];
    if (!job->is_over) {
      step(job);
    }
  }
  for (size_t i = count; i-- > 0;) {
    struct job job = jobs[i];
    if (job.is_over) {
      memmove(&jobs[i], &jobs[i + 1], (--count - i) * sizeof job);
      slices_finish(job.task, job.is_prime);
    }
  }
  if (count > 0) {
    uv_timer_start(&timer, on_timer, 0, 0);
  }
}

void slices_open(uv_loop_t *loop) {
  uv_timer_init(loop, &timer);
}

void slices_start(uint64_t candidate, struct task *task) {
  jobs = memory_resize(jobs, count + 1, sizeof *jobs);
  jobs[count++] = (struct job){candidate, 2, task};
  uv_timer_start(&timer, on_timer, 0, 0);
}
