// Ticks in a growing array, with a cursor in place of a queue.
#include "tick.h"

#include <stdlib.h>

#include "memory.h"

static struct task **ticks;
static size_t next, count, capacity;

void tick_queue(struct task *task) {
  if (count == capacity) {
    capacity = 2 * capacity + 4;
    ticks = (struct task **)memory_resize((void *)ticks, capacity,
                                          sizeof(struct task *));
  }
  ticks[count++] = task;
}

bool tick_is_waiting(void) {
  return next < count;
}

bool tick_run_all(void) {
  size_t first = next;
  bool returned = true;
  while (returned && next < count) {
    returned = task_call(ticks[next++]);
  }
  for (size_t i = first; i < next; i++) {
    task_free(ticks[i]);
  }
  if (next == count) {
    free((void *)ticks);
    ticks = NULL;
    next = count = capacity = 0;
  }
  return returned;
}
