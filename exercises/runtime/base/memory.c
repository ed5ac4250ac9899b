#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *insist_on(void *block) {
  if (block == NULL) {
    dprintf(2, "mininode: out of memory\n");
    abort();
  }
  return block;
}

// The empty asm keeps the compiler from folding the two calls into calloc(),
// which does not use glibc's fast per-thread cache.
void *memory_zeroed(size_t size) {
  void *block = insist_on(malloc(size));
  __asm__("" : "+r"(block));
  return memset(block, 0, size);
}

void *memory_resize(void *block, size_t count, size_t item_size) {
  return insist_on(reallocarray(block, count > 0 ? count : 1, item_size));
}
