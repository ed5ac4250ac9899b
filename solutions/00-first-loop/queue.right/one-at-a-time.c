// Everything is built on join(), and a move takes the links one at a time.
#include "queue.h"

static void join(struct link *before, struct link *after) {
  before->next = after;
  after->prev = before;
}

void queue_push(struct queue *queue, struct link *link) {
  join(queue->ends.prev, link);
  join(link, &queue->ends);
}

void queue_remove(struct link *link) {
  if (link->prev != NULL) {
    join(link->prev, link->next);
    *link = (struct link){0};
  }
}

struct link *queue_pop(struct queue *queue) {
  struct link *link = queue->ends.next;
  if (link == &queue->ends) {
    return NULL;
  }
  join(&queue->ends, link->next);
  *link = (struct link){0};
  return link;
}

void queue_move(struct queue *from, struct queue *to) {
  while (!queue_is_empty(from)) {
    queue_push(to, queue_pop(from));
  }
}
