// Exercise phases: the loop of a miniature libuv (about 70 lines).
// The contract is in exercises/runtime/modules/phases.h.
// Check: ./loopbook check phases    Stuck: ./loopbook hint phases
#include "phases.h"

#include <limits.h>

#include "exercise.h"

// Is there any reason for another turn?
bool phases_is_alive(const struct mini_loop *loop) {
  // TODO: struct mini_loop, in mini.h, has all that you need.
  NOT_STARTED();
}

// How long poll may sleep: 0 for not at all, and -1 for no limit.
int phases_timeout_ms(const struct mini_loop *loop) {
  // TODO: compare a timer's due_ms with mini_now_ms().
  NOT_STARTED();
}

// TODO: write a helper for each kind of phase, and one for a turn.

// Runs the loop until it is no longer alive.
void phases_run(struct mini_loop *loop) {
  // TODO: phases.h lists the phases in order.
  NOT_STARTED();
}
