// Exercise capstone: stream a file to a client (about 80 lines).
// The contract is in exercises/runtime/modules/capstone.h.
// Check: ./loopbook check capstone    Stuck: ./loopbook hint capstone
#include "capstone.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"

// TODO: the struct, the callbacks and the helpers are all yours.

// Starts to send `length` bytes of `file`, from `offset` on.
void capstone_send(uv_loop_t *loop, uv_file file, int64_t offset,
                   uint64_t length, struct task *task) {
  // TODO: start the first read, and return.
  NOT_STARTED();
}
