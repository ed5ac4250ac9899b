// No heap and no map: the lists stand in one chain, front first.
#include <stdlib.h>

#include "memory.h"
#include "timer_lists.h"

struct entry {
  struct entry *next;
  struct timer_list list;
};

static struct entry *chain;
static uint64_t next_id = 1ULL << 40;

// The pointer to the entry for this duration, or the NULL that ends the chain.
static struct entry **find(uint64_t duration_ms) {
  struct entry **at = &chain;
  while (*at != NULL && (*at)->list.duration_ms != duration_ms) {
    at = &(*at)->next;
  }
  return at;
}

// Its id is the greatest yet, so it goes behind every list that ties with it.
static void place(struct entry *entry, const struct timer *first) {
  entry->list.expiry_ms = first->start_ms + first->duration_ms;
  entry->list.id = next_id;
  next_id += 7;
  struct entry **at = &chain;
  while (*at != NULL && (*at)->list.expiry_ms <= entry->list.expiry_ms) {
    at = &(*at)->next;
  }
  entry->next = *at;
  *at = entry;
}

void timer_lists_add(struct timer *timer) {
  queue_remove(&timer->task.link);
  struct entry *entry = *find(timer->duration_ms);
  if (entry == NULL) {
    entry = memory_zeroed(sizeof *entry);
    entry->list.duration_ms = timer->duration_ms;
    queue_init(&entry->list.timers);
    place(entry, timer);
  }
  queue_push(&entry->list.timers, &timer->task.link);
}

const struct timer_list *timer_lists_front(void) {
  return chain == NULL ? NULL : &chain->list;
}

struct timer *timer_lists_due(uint64_t now_ms) {
  struct entry *entry = chain;
  struct timer *timer = timer_of(queue_first(&entry->list.timers));
  if (timer != NULL && now_ms >= timer->start_ms + timer->duration_ms) {
    return timer;
  }
  chain = entry->next;
  if (timer == NULL) {
    free(entry);
  } else {
    place(entry, timer);
  }
  return NULL;
}

void timer_lists_prune(uint64_t duration_ms) {
  struct entry **at = find(duration_ms);
  struct entry *entry = *at;
  if (entry != NULL && queue_is_empty(&entry->list.timers)) {
    *at = entry->next;
    free(entry);
  }
}
