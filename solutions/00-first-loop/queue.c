// Exercise queue: a first-in, first-out list (about 25 lines).
// The contract is in exercises/runtime/modules/queue.h.
// Check: ./loopbook check queue    Stuck: ./loopbook hint queue
#include "queue.h"

#include "exercise.h"

// Puts `link` at the back of `queue`.
void queue_push(struct queue *queue, struct link *link) {
  // BEGIN SOLUTION: fit it in between the newest link and `ends`.
  struct link *newest = queue->ends.prev;
  link->prev = newest;
  link->next = &queue->ends;
  newest->next = link;
  queue->ends.prev = link;
  // END SOLUTION
}

// Takes `link` out of its queue, if it is in one.
void queue_remove(struct link *link) {
  // BEGIN SOLUTION: join its neighbours to each other, then clear it.
  if (link->next == NULL) {
    return;
  }
  link->prev->next = link->next;
  link->next->prev = link->prev;
  link->next = NULL;
  link->prev = NULL;
  // END SOLUTION
}

// Removes and returns the oldest link, or returns NULL.
struct link *queue_pop(struct queue *queue) {
  // BEGIN SOLUTION: queue.h and the function above do most of this.
  struct link *oldest = queue_first(queue);
  if (oldest != NULL) {
    queue_remove(oldest);
  }
  return oldest;
  // END SOLUTION
}

// Moves every link of `from` to the empty queue `to`.
void queue_move(struct queue *from, struct queue *to) {
  // BEGIN SOLUTION: one at a time will do, or all at once if you can.
  if (queue_is_empty(from)) {
    return;
  }
  to->ends = from->ends;
  // The oldest and the newest still point at the ends of `from`.
  to->ends.next->prev = &to->ends;
  to->ends.prev->next = &to->ends;
  queue_init(from);
  // END SOLUTION
}
