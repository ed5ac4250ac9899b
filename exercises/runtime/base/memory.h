// Allocation that cannot fail. V8 stops the process when memory runs out, so
// there is nothing for the rest of the runtime to recover.
#pragma once

#include <stddef.h>

// `size` bytes of zeroes. Release them with free(). `size` may be 0, and the
// result is never NULL.
void *memory_zeroed(size_t size);

// realloc() for an array of `count` items.
void *memory_resize(void *block, size_t count, size_t item_size);
