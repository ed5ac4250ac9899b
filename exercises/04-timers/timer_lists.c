// Exercise timer_lists: a list per duration, by expiry (about 60 lines).
// The contract is in exercises/runtime/modules/timer_lists.h.
// Check: ./loopbook check timer_lists    Stuck: ./loopbook hint timer_lists
#include "timer_lists.h"

#include <stdlib.h>

#include "exercise.h"
#include "int_map.h"
#include "memory.h"

// TODO: you need to find a list by duration, and by expiry.

// Puts `timer` at the back of the list for its duration.
void timer_lists_add(struct timer *timer) {
  // TODO: find the list or make it. The timer may be in it already.
  NOT_STARTED();
}

// The list that comes before all others, or NULL.
const struct timer_list *timer_lists_front(void) {
  // TODO: by expiry, and then by id.
  NOT_STARTED();
}

// The front list's first timer, if it is due. If not, deals with that list.
struct timer *timer_lists_due(uint64_t now_ms) {
  // TODO: three cases: empty, due, and not due yet.
  NOT_STARTED();
}

// Discards the list for `duration_ms`, if there is one and it is empty.
void timer_lists_prune(uint64_t duration_ms) {
  // TODO: forget it everywhere before you free it.
  NOT_STARTED();
}
