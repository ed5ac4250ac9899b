// Exercise read_file: open, fstat, read and close (about 100 lines).
// The contract is in exercises/runtime/modules/read_file.h.
// Check: ./loopbook check read_file    Stuck: ./loopbook hint read_file
#include "read_file.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "exercise.h"
#include "memory.h"

// TODO: a struct for one file under way, and a callback per step.

// Starts to read the whole of the file at `path`.
void read_file_start(uv_loop_t *loop, const char *path, int flags,
                     struct task *task) {
  // TODO: only the first step starts here.
  NOT_STARTED();
}
