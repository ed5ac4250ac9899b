// The two pointers that let a struct stand in a queue.
#pragma once

#include <stddef.h>

// region: link
// A link lives inside the thing that is queued, so queueing allocates nothing.
// Both pointers are NULL while the link is in no queue.
struct link {
  struct link *next;
  struct link *prev;
};

// Given a pointer to `member` of a `type`, finds the whole struct.
#define CONTAINER_OF(pointer, type, member)                                    \
  ((type *)(void *)((char *)(pointer) - offsetof(type, member)))
// endregion: link
