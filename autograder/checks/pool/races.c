#include "races.h"

#include <string.h>

#include "mini_threads.h"
#include "scheduler.h"

enum { MOST_QUEUES = 1024, LONGEST_QUEUE = 1024 };

struct use {
  unsigned moment; // In its thread's own history, or 0 for never.
  int line;
  bool was_locked;
};

// Each thread's last look at a queue, and its last change.
struct watched {
  const struct queue *queue;
  struct use uses[MOST_FIBERS][2];
};

static struct history histories[MOST_FIBERS];
static struct watched queues[MOST_QUEUES];
static int queue_count;
static bool is_judging;

void races_begin(bool are_failures) {
  is_judging = are_failures;
  queue_count = 0;
  memset(histories, 0, sizeof histories);
  for (int i = 0; i < MOST_FIBERS; i++) {
    histories[i].of[i] = 1;
  }
}

static void learn(struct history *to, const struct history *from) {
  for (int i = 0; i < MOST_FIBERS; i++) {
    to->of[i] = from->of[i] > to->of[i] ? from->of[i] : to->of[i];
  }
}

void races_hand_over(int from, int to) {
  learn(&histories[to], &histories[from]);
  histories[from].of[from]++;
}

void races_acquire(const struct history *lock) {
  learn(&histories[threads_current()], lock);
}

void races_release(struct history *lock) {
  int me = threads_current();
  learn(lock, &histories[me]);
  histories[me].of[me]++;
}

static struct watched *find(const void *queue) {
  for (int i = 0; i < queue_count; i++) {
    if (queues[i].queue == queue) {
      return &queues[i];
    }
  }
  return NULL;
}

static void report(const struct use *mine, int other, const struct use *its) {
  threads_fail(NULL, "wrong_result",
               "A data race: %s used a queue on line %d, with %s lock, and %s "
               "used it on line %d, with %s lock.",
               threads_name(other), its->line, its->was_locked ? "a" : "no",
               threads_name(threads_current()), mine->line,
               !mine->was_locked ? "no"
               : its->was_locked ? "a different"
                                 : "a");
}

static void use(struct watched *watched, bool changes, int line) {
  int me = threads_current();
  struct use *mine = &watched->uses[me][changes];
  *mine = (struct use){histories[me].of[me], line, threads_held_lock() != NULL};
  if (changes) {
    threads_note("changes a queue, on line %d", line);
  }
  for (int other = 0; is_judging && other < MOST_FIBERS; other++) {
    for (int changed = !changes; changed <= 1; changed++) {
      const struct use *its = &watched->uses[other][changed];
      if (its->moment > histories[me].of[other]) {
        report(mine, other, its);
      }
    }
  }
}

static void watch(const struct queue *queue, bool changes, int line) {
  threads_yield();
  if (find(queue) == NULL && queue_count < MOST_QUEUES) {
    queues[queue_count++] = (struct watched){queue};
  }
  struct watched *watched = find(queue);
  if (watched != NULL) {
    use(watched, changes, line);
  }
}

struct queue *watch_new_queue(struct queue *queue, int line) {
  watch(queue, true, line);
  return queue;
}

struct queue *watch_queue(const struct queue *queue, bool changes, int line) {
  watch(queue, changes, line);
  if (queue->ends.next == NULL) {
    threads_fail(NULL, "wrong_result",
                 "On line %d, %s used a queue that is still all zeroes. Unlike "
                 "a mutex, a queue needs queue_init() before anyone uses it.",
                 line, threads_name(threads_current()));
  }
  return (struct queue *)queue;
}

// A link does not know its queue, but the ring leads there.
struct link *watch_link(struct link *link, int line) {
  threads_yield();
  const struct link *next = link->next;
  for (int i = 0; i < LONGEST_QUEUE && next != NULL; i++, next = next->next) {
    struct watched *watched = find(next);
    if (watched != NULL) {
      use(watched, true, line);
      break;
    }
  }
  return link;
}
