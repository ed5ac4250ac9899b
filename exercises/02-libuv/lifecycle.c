// Exercise lifecycle: run the loop to its end, and close it (about 20 lines).
// The contract is in exercises/runtime/modules/lifecycle.h.
// Check: ./loopbook check lifecycle    Stuck: ./loopbook hint lifecycle
#include "lifecycle.h"

#include "exercise.h"

// TODO: uv_walk() wants a function to call with each handle.

// Closes every handle, and then the loop. Returns uv_loop_close()'s result.
// Write this one first: every check ends by calling it.
int lifecycle_close(uv_loop_t *loop) {
  // TODO: uv_close() only begins the closing of a handle.
  NOT_STARTED();
}

// Runs `loop` until the program is over. Returns the exit code.
int lifecycle_run(uv_loop_t *loop) {
  // TODO: uv_run(), uv_loop_alive() and lifecycle_emit().
  NOT_STARTED();
}
