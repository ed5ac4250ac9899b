// Memory for small things that come and go by the million. Blocks are carved
// from slabs, which are never given back, and reused by size. Under a sanitizer
// these are plain malloc() and free(), so that it sees every mistake.
// Loop thread only.
#pragma once

#include <stddef.h>

// `size` bytes of zeroes.
void *recycle_take(size_t size);

// `size` is what the block was taken with.
void recycle_give(void *block, size_t size);
