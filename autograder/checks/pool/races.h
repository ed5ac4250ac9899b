// Finds two uses of a queue, one of them a change, that no lock puts in order.
// They need not collide in this interleaving: it is enough that they could.
#pragma once

#include <stdbool.h>

#include "fiber.h"

// How much of each thread's past is known to have happened: a vector clock.
struct history {
  unsigned of[MOST_FIBERS];
};

void races_begin(bool are_failures);

// All that thread `from` has done comes before all that `to` does from now on.
void races_hand_over(int from, int to);

// The calling thread takes, or opens, the lock that has this history.
void races_acquire(const struct history *lock);
void races_release(struct history *lock);
