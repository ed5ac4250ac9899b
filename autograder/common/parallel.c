#include "common/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

struct shift {
  void (*job)(void *context, size_t index, size_t worker);
  void *context;
  size_t count;
  atomic_size_t next_index;
  atomic_size_t next_worker;
};

size_t parallel_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0
             ? (size_t)CPU_COUNT(&cores)
             : 1;
}

static void *work(void *argument) {
  struct shift *shift = argument;
  size_t worker = shift->next_worker++;
  for (size_t i = shift->next_index++; i < shift->count;
       i = shift->next_index++) {
    shift->job(shift->context, i, worker);
  }
  return NULL;
}

void parallel_for(size_t workers, size_t count,
                  void (*job)(void *context, size_t index, size_t worker),
                  void *context) {
  struct shift shift = {.job = job, .context = context, .count = count};
  pthread_t threads[PARALLEL_MOST_WORKERS];
  size_t started = 0;
  // This thread works too, so a thread that cannot start only costs time.
  while (started + 1 < workers && started + 1 < count &&
         started + 1 < PARALLEL_MOST_WORKERS &&
         pthread_create(&threads[started], NULL, work, &shift) == 0) {
    started++;
  }
  work(&shift);
  for (size_t i = 0; i < started; i++) {
    pthread_join(threads[i], NULL);
  }
}
