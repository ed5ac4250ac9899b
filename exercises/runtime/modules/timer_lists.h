// Exercise timer_lists: which timer is next? Timers of one duration wait in
// one first-in, first-out list, and the lists are ordered by expiry. This
// module never reads a clock, calls a callback or frees a timer. It owns the
// lists. Loop thread only.
#pragma once

#include "heap.h"
#include "queue.h"
#include "task.h"

// region: structs
// A timer is due once the clock has reached start_ms + duration_ms.
struct timer {
  struct task task; // task.link holds its place in its list.
  uint64_t start_ms;
  uint64_t duration_ms; // At least 1, and it never changes.
  bool repeats;
};

// One list comes before another if its expiry is earlier or, when those are
// equal, if its id is smaller. Every id is greater than all given out before.
struct timer_list {
  uint64_t duration_ms;
  uint64_t expiry_ms; // When to look at this list again.
  uint64_t id;
  struct queue timers;
  struct heap_node node; // For heap.h, should you want it.
};

// The timer that `link` is part of, or NULL if `link` is NULL.
static inline struct timer *timer_of(struct link *link) {
  return link == NULL ? NULL : CONTAINER_OF(link, struct timer, task.link);
}
// endregion: structs

// region: contract
// Puts `timer` at the back of the list for its duration, even if it is in that
// list already. If there is no such list, makes one, with that duration, a new
// id, and the moment that the timer is due as its expiry. A list that exists
// keeps both its expiry and its id.
void timer_lists_add(struct timer *timer);

// The list that comes before all others, or NULL if there are no lists.
const struct timer_list *timer_lists_front(void);

// Looks at the front list, whose expiry is at most `now_ms`, and at no other.
// If its first timer is due, returns that timer and changes nothing. Otherwise
// returns NULL, having done one of two things. An empty list is discarded. Any
// other gets a new id and, as its expiry, the moment its first timer is due.
struct timer *timer_lists_due(uint64_t now_ms);

// Discards the list for `duration_ms`, if there is one and it is empty.
void timer_lists_prune(uint64_t duration_ms);
// endregion: contract

// region: remove
// Given. Takes `timer` out of its list, if it is in one. The list stays as it
// is otherwise, even if it is now empty or its expiry is now too early.
static inline void timer_lists_remove(struct timer *timer) {
  queue_remove(&timer->task.link);
}
// endregion: remove
