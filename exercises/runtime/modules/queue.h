// Exercise queue: a first-in, first-out list. Every callback that mininode
// puts off until later waits in one of these.
//
// A queue is a ring of links. One of them, `ends`, belongs to the queue and
// carries nothing: its `next` is the oldest link and its `prev` the newest.
// In an empty queue both point back at `ends`. A link that is in no queue has
// NULL in both pointers. Nothing here allocates or frees.
#pragma once

#include <stdbool.h>

#include "link.h"

// region: given
struct queue {
  struct link ends;
};

// Makes `queue` empty. A zeroed queue is not: it needs this first.
static inline void queue_init(struct queue *queue) {
  queue->ends.next = &queue->ends;
  queue->ends.prev = &queue->ends;
}

static inline bool queue_is_empty(const struct queue *queue) {
  return queue->ends.next == &queue->ends;
}

// The oldest link, which stays in the queue, or NULL if there is none.
static inline struct link *queue_first(const struct queue *queue) {
  return queue_is_empty(queue) ? NULL : queue->ends.next;
}
// endregion: given

// For a variable: static struct queue jobs = QUEUE_EMPTY(jobs);
#define QUEUE_EMPTY(name)                                                      \
  {                                                                            \
    {                                                                          \
      &(name).ends, &(name).ends                                               \
    }                                                                          \
  }

// region: contract
// Puts `link`, which is in no queue, at the back of `queue`.
void queue_push(struct queue *queue, struct link *link);

// Takes `link` out of whichever queue it is in, and sets its pointers to NULL.
// The others keep their order. If it is in no queue, nothing happens.
void queue_remove(struct link *link);

// Removes the oldest link, as queue_remove() does, and returns it. Returns
// NULL if the queue is empty.
struct link *queue_pop(struct queue *queue);

// Moves all the links of `from`, in order, to `to`, which is empty. That
// leaves `from` empty and ready for use.
void queue_move(struct queue *from, struct queue *to);
// endregion: contract
