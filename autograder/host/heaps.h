// The host has two heaps. What the runtime's C and an answer allocate comes
// from the sanitizer's, by way of leaks.c. What V8 and the other libraries
// allocate comes from the C library's: nothing checks their use of it anyway,
// and the sanitizer's bookkeeping would double the cost of a run.
//
// free() and realloc() take a block from either.
#pragma once

#include <stddef.h>

// From the sanitizer's heap, unless `block` is from the other.
void *heaps_checked_realloc(void *block, size_t size);

// Like free(), but the sanitizer explains a pointer that is not a block's.
void heaps_checked_free(void *block);
