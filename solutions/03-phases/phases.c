// Exercise phases: the loop of a miniature libuv (about 70 lines).
// The contract is in exercises/runtime/modules/phases.h.
// Check: ./loopbook check phases    Stuck: ./loopbook hint phases
#include "phases.h"

#include <limits.h>

#include "exercise.h"

// Is there any reason for another turn?
bool phases_is_alive(const struct mini_loop *loop) {
  // BEGIN SOLUTION: struct mini_loop, in mini.h, has all that you need.
  return loop->referenced_count > 0 || !queue_is_empty(&loop->pending) ||
         loop->closing != NULL;
  // END SOLUTION
}

// How long poll may sleep: 0 for not at all, and -1 for no limit.
int phases_timeout_ms(const struct mini_loop *loop) {
  // BEGIN SOLUTION: compare a timer's due_ms with mini_now_ms().
  if (loop->referenced_count == 0 || !queue_is_empty(&loop->idle) ||
      !queue_is_empty(&loop->pending) || loop->closing != NULL) {
    return 0;
  }
  const struct mini_handle *timer = mini_handle_of(queue_first(&loop->timers));
  if (timer == NULL) {
    return -1;
  }
  uint64_t now_ms = mini_now_ms();
  if (timer->due_ms <= now_ms) {
    return 0;
  }
  uint64_t left_ms = timer->due_ms - now_ms;
  return left_ms > INT_MAX ? INT_MAX : (int)left_ms;
  // END SOLUTION
}

// BEGIN SOLUTION: write a helper for each kind of phase, and one for a turn.
enum { MOST_EXTRA_ROUNDS = 8 };

static void run_pending(struct mini_loop *loop) {
  struct queue round = QUEUE_EMPTY(round);
  queue_move(&loop->pending, &round);
  while (!queue_is_empty(&round)) {
    struct mini_request *request = mini_request_of(queue_pop(&round));
    request->callback(request);
  }
}

static void run_handles(struct queue *active) {
  struct queue unvisited = QUEUE_EMPTY(unvisited);
  queue_move(active, &unvisited);
  while (!queue_is_empty(&unvisited)) {
    struct mini_handle *handle = mini_handle_of(queue_pop(&unvisited));
    // It goes back first, so that its callback can stop it.
    queue_push(active, &handle->link);
    handle->callback(handle);
  }
}

static void run_closing(struct mini_loop *loop) {
  struct mini_handle *handle = loop->closing;
  loop->closing = NULL;
  while (handle != NULL) {
    struct mini_handle *next = handle->next_closing;
    handle->callback(handle);
    handle = next;
  }
}

static void turn(struct mini_loop *loop) {
  run_pending(loop);
  run_handles(&loop->idle);
  run_handles(&loop->prepare);
  mini_poll(loop, phases_timeout_ms(loop));
  for (int i = 0; i < MOST_EXTRA_ROUNDS; i++) {
    run_pending(loop);
  }
  run_handles(&loop->check);
  run_closing(loop);
  mini_run_timers(loop);
}
// END SOLUTION

// Runs the loop until it is no longer alive.
void phases_run(struct mini_loop *loop) {
  // BEGIN SOLUTION: phases.h lists the phases in order.
  if (!phases_is_alive(loop)) {
    return;
  }
  mini_run_timers(loop);
  do {
    turn(loop);
  } while (phases_is_alive(loop));
  // END SOLUTION
}
