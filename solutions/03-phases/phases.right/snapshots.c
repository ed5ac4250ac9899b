// Each phase works from a snapshot in an array, and no handle changes queue.
#include <limits.h>

#include "phases.h"

static bool has_chores(const struct mini_loop *loop) {
  return loop->closing != NULL || queue_first(&loop->pending) != NULL;
}

bool phases_is_alive(const struct mini_loop *loop) {
  return has_chores(loop) || loop->referenced_count != 0;
}

int phases_timeout_ms(const struct mini_loop *loop) {
  if (!phases_is_alive(loop) || has_chores(loop) ||
      queue_first(&loop->idle) != NULL) {
    return 0;
  }
  if (queue_is_empty(&loop->timers)) {
    return -1;
  }
  int64_t left = (int64_t)mini_handle_of(loop->timers.ends.next)->due_ms -
                 (int64_t)mini_now_ms();
  if (left > INT_MAX) {
    return INT_MAX;
  }
  return left < 0 ? 0 : (int)left;
}

struct snapshot {
  void **items;
  size_t count;
};

static void add(struct snapshot *snapshot, void *item) {
  snapshot->items = (void **)memory_resize((void *)snapshot->items,
                                           snapshot->count + 1, sizeof item);
  snapshot->items[snapshot->count++] = item;
}

static void run_snapshot(struct snapshot snapshot, bool only_active) {
  for (size_t i = 0; i < snapshot.count; i++) {
    struct mini_handle *handle = snapshot.items[i];
    if (handle->active || !only_active) {
      handle->callback(handle);
    }
  }
  free((void *)snapshot.items);
}

static void visit(struct queue *queue) {
  struct snapshot snapshot = {0};
  for (struct link *at = queue->ends.next; at != &queue->ends; at = at->next) {
    add(&snapshot, mini_handle_of(at));
  }
  run_snapshot(snapshot, true);
}

static void run_rounds(struct queue *pending, int rounds) {
  while (rounds > 0 && !queue_is_empty(pending)) {
    const struct link *last = pending->ends.prev;
    bool was_last = false;
    while (!was_last) {
      struct mini_request *request = mini_request_of(queue_pop(pending));
      was_last = &request->link == last;
      request->callback(request);
    }
    rounds--;
  }
}

void phases_run(struct mini_loop *loop) {
  bool is_alive = phases_is_alive(loop);
  if (is_alive) {
    mini_run_timers(loop);
  }
  while (is_alive) {
    run_rounds(&loop->pending, 1);
    visit(&loop->idle);
    visit(&loop->prepare);
    mini_poll(loop, phases_timeout_ms(loop));
    run_rounds(&loop->pending, 8);
    visit(&loop->check);
    struct snapshot closed = {0};
    for (; loop->closing != NULL; loop->closing = loop->closing->next_closing) {
      add(&closed, loop->closing);
    }
    run_snapshot(closed, false);
    mini_run_timers(loop);
    is_alive = phases_is_alive(loop);
  }
}
