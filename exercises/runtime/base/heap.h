// A priority queue: a binary heap that finds its first member at once, and
// adds or removes any member in logarithmic time.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// region: heap
// A node lives inside the member, as a link does. The heap owns no member.
struct heap_node {
  size_t index;
};

// Set `comes_before` and leave the rest zero for an empty heap.
struct heap {
  bool (*comes_before)(struct heap_node *a, struct heap_node *b);
  struct heap_node **nodes;
  size_t count;
  size_t capacity;
};

// The member that comes before all others, or NULL.
struct heap_node *heap_first(const struct heap *heap);
void heap_insert(struct heap *heap, struct heap_node *node);
void heap_remove(struct heap *heap, struct heap_node *node);

// Call this after changing anything that `comes_before` reads in a member.
void heap_update(struct heap *heap, struct heap_node *node);
// endregion: heap
