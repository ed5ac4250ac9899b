// The children of nodes[i] are nodes[2i + 1] and nodes[2i + 2], and neither
// comes before it.
#include "heap.h"

#include <assert.h>

#include "memory.h"

static void place(struct heap *heap, struct heap_node *node, size_t index) {
  heap->nodes[index] = node;
  node->index = index;
}

static void swap(struct heap *heap, struct heap_node *a, struct heap_node *b) {
  size_t index = a->index;
  place(heap, a, b->index);
  place(heap, b, index);
}

static struct heap_node *first_child(const struct heap *heap,
                                     const struct heap_node *node) {
  size_t left = (2 * node->index) + 1;
  if (left >= heap->count) {
    return NULL;
  }
  bool right_wins =
      left + 1 < heap->count &&
      heap->comes_before(heap->nodes[left + 1], heap->nodes[left]);
  return heap->nodes[left + right_wins];
}

static bool is_member(const struct heap *heap, const struct heap_node *node) {
  return node->index < heap->count && heap->nodes[node->index] == node;
}

struct heap_node *heap_first(const struct heap *heap) {
  return heap->count == 0 ? NULL : heap->nodes[0];
}

void heap_update(struct heap *heap, struct heap_node *node) {
  assert(is_member(heap, node));
  while (node->index > 0) {
    struct heap_node *parent = heap->nodes[(node->index - 1) / 2];
    if (!heap->comes_before(node, parent)) {
      break;
    }
    swap(heap, node, parent);
  }
  struct heap_node *child = first_child(heap, node);
  while (child != NULL && heap->comes_before(child, node)) {
    swap(heap, node, child);
    child = first_child(heap, node);
  }
}

void heap_insert(struct heap *heap, struct heap_node *node) {
  assert(!is_member(heap, node));
  if (heap->count == heap->capacity) {
    heap->capacity = (2 * heap->capacity) + 8;
    heap->nodes = (struct heap_node **)memory_resize(
        (void *)heap->nodes, heap->capacity, sizeof *heap->nodes);
  }
  place(heap, node, heap->count++);
  heap_update(heap, node);
}

void heap_remove(struct heap *heap, struct heap_node *node) {
  assert(is_member(heap, node));
  struct heap_node *last = heap->nodes[--heap->count];
  if (last != node) {
    place(heap, last, node->index);
    heap_update(heap, last);
  }
}
