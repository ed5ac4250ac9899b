// Exercise timer_lists: a list per duration, by expiry (about 60 lines).
// The contract is in exercises/runtime/modules/timer_lists.h.
// Check: ./loopbook check timer_lists    Stuck: ./loopbook hint timer_lists
#include "timer_lists.h"

#include <stdlib.h>

#include "exercise.h"
#include "int_map.h"
#include "memory.h"

// BEGIN SOLUTION: you need to find a list by duration, and by expiry.
static struct timer_list *list_of(struct heap_node *node) {
  return node == NULL ? NULL : CONTAINER_OF(node, struct timer_list, node);
}

static bool comes_before(struct heap_node *a, struct heap_node *b) {
  if (list_of(a)->expiry_ms != list_of(b)->expiry_ms) {
    return list_of(a)->expiry_ms < list_of(b)->expiry_ms;
  }
  return list_of(a)->id < list_of(b)->id;
}

static struct int_map by_duration;
static struct heap by_expiry = {.comes_before = comes_before};
static uint64_t last_id;

static uint64_t due_ms(const struct timer *timer) {
  return timer->start_ms + timer->duration_ms;
}

static struct timer_list *new_list(const struct timer *first) {
  struct timer_list *list = memory_zeroed(sizeof *list);
  list->duration_ms = first->duration_ms;
  list->expiry_ms = due_ms(first);
  list->id = ++last_id;
  queue_init(&list->timers);
  int_map_put(&by_duration, list->duration_ms, list);
  heap_insert(&by_expiry, &list->node);
  return list;
}
// END SOLUTION

// Puts `timer` at the back of the list for its duration.
void timer_lists_add(struct timer *timer) {
  // BEGIN SOLUTION: find the list or make it. The timer may be in it already.
  struct timer_list *list = int_map_get(&by_duration, timer->duration_ms);
  if (list == NULL) {
    list = new_list(timer);
  }
  timer_lists_remove(timer);
  queue_push(&list->timers, &timer->task.link);
  // END SOLUTION
}

// The list that comes before all others, or NULL.
const struct timer_list *timer_lists_front(void) {
  // BEGIN SOLUTION: by expiry, and then by id.
  return list_of(heap_first(&by_expiry));
  // END SOLUTION
}

// The front list's first timer, if it is due. If not, deals with that list.
struct timer *timer_lists_due(uint64_t now_ms) {
  // BEGIN SOLUTION: three cases: empty, due, and not due yet.
  struct timer_list *list = list_of(heap_first(&by_expiry));
  struct timer *first = timer_of(queue_first(&list->timers));
  if (first == NULL) {
    timer_lists_prune(list->duration_ms);
    return NULL;
  }
  if (due_ms(first) <= now_ms) {
    return first;
  }
  list->expiry_ms = due_ms(first);
  list->id = ++last_id;
  heap_update(&by_expiry, &list->node);
  return NULL;
  // END SOLUTION
}

// Discards the list for `duration_ms`, if there is one and it is empty.
void timer_lists_prune(uint64_t duration_ms) {
  // BEGIN SOLUTION: forget it everywhere before you free it.
  struct timer_list *list = int_map_get(&by_duration, duration_ms);
  if (list != NULL && queue_is_empty(&list->timers)) {
    int_map_remove(&by_duration, duration_ms);
    heap_remove(&by_expiry, &list->node);
    free(list);
  }
  // END SOLUTION
}
