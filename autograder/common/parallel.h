// Spreading work over the machine's cores.
#pragma once

#include <stddef.h>

enum { PARALLEL_MOST_WORKERS = 8 };

// How many cores this process may use.
size_t parallel_cores(void);

// Calls job(context, index, worker) for every index below `count`, starting
// them in order, on at most `workers` threads. No two calls at once have the
// same `worker`, which is less than `workers`.
void parallel_for(size_t workers, size_t count,
                  void (*job)(void *context, size_t index, size_t worker),
                  void *context);
