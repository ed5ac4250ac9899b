// Exercise queue: a first-in, first-out list (about 25 lines).
// The contract is in exercises/runtime/modules/queue.h.
// Check: ./loopbook check queue    Stuck: ./loopbook hint queue
#include "queue.h"

#include "exercise.h"

// Puts `link` at the back of `queue`.
void queue_push(struct queue *queue, struct link *link) {
  // TODO: fit it in between the newest link and `ends`.
  NOT_STARTED();
}

// Takes `link` out of its queue, if it is in one.
void queue_remove(struct link *link) {
  // TODO: join its neighbours to each other, then clear it.
  NOT_STARTED();
}

// Removes and returns the oldest link, or returns NULL.
struct link *queue_pop(struct queue *queue) {
  // TODO: queue.h and the function above do most of this.
  NOT_STARTED();
}

// Moves every link of `from` to the empty queue `to`.
void queue_move(struct queue *from, struct queue *to) {
  // TODO: one at a time will do, or all at once if you can.
  NOT_STARTED();
}
