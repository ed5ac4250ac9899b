// The schedules that differ from a run's own by one more decision, and might
// put its callbacks in another order.
//
// The search starts from the run in which everything is as quick as can be, so
// a decision only ever makes something later, and by the least that matters.
#pragma once

#include "common/json.h"
#include "explore/timeline.h"

// Schedules in the order in which they were thought of.
struct branches {
  struct strings schedules;
  size_t most;   // Once there are this many, no more are sought.
  json_t *seen;  // Hashes of the decisions and orders that have been met.
  bool has_gaps; // Some could not be written down.
};

// Returns true the first time that it is given `hash`.
bool branches_is_new(struct branches *branches, uint64_t hash);

// Adds those that no earlier run has suggested.
void branches_add(struct branches *branches, const struct schedule *schedule,
                  const struct timeline *timeline);
