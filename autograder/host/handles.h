// libuv is built without a sanitizer, so nothing would notice it using a handle
// that has been freed. This notices the free() instead.
#pragma once

#include <stddef.h>

// Call on the loop's thread. Until then nothing is checked.
void handles_watch(void);

// Ends the run if the block holds a handle that has not finished closing.
void handles_check_free(const void *block, size_t size);
