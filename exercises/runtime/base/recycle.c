#include "recycle.h"

#include <stdlib.h>
#include <string.h>

#include "memory.h"

#ifdef __SANITIZE_ADDRESS__
enum { LARGEST = 0 };
#else
enum { LARGEST = 128 };
#endif
enum { GRAIN = 16, SLAB_SIZE = 32768 };

struct spare {
  struct spare *next;
};

// One list for each multiple of GRAIN.
static struct spare *spares[(LARGEST / GRAIN) + 1];

static size_t grains_in(size_t size) {
  return (size + GRAIN - 1) / GRAIN;
}

void recycle_give(void *block, size_t size) {
  if (size > LARGEST) {
    free(block);
    return;
  }
  struct spare *spare = block;
  spare->next = spares[grains_in(size)];
  spares[grains_in(size)] = spare;
}

void *recycle_take(size_t size) {
  if (size > LARGEST) {
    return memory_zeroed(size);
  }
  size_t grains = grains_in(size);
  if (spares[grains] == NULL) {
    char *slab = memory_resize(NULL, SLAB_SIZE, 1);
    for (size_t i = SLAB_SIZE / (grains * GRAIN); i > 0; i--) {
      recycle_give(slab + ((i - 1) * grains * GRAIN), size);
    }
  }
  struct spare *spare = spares[grains];
  spares[grains] = spare->next;
  return memset(spare, 0, size);
}
