// Exercise lifecycle: run the loop to its end, and close it (about 20 lines).
// The contract is in exercises/runtime/modules/lifecycle.h.
// Check: ./loopbook check lifecycle    Stuck: ./loopbook hint lifecycle
#include "lifecycle.h"

#include "exercise.h"

// BEGIN SOLUTION: uv_walk() wants a function to call with each handle.
static void close_handle(uv_handle_t *handle, void *unused) {
  if (!uv_is_closing(handle)) {
    uv_close(handle, NULL);
  }
}
// END SOLUTION

// Closes every handle, and then the loop. Returns uv_loop_close()'s result.
// Write this one first: every check ends by calling it.
int lifecycle_close(uv_loop_t *loop) {
  // BEGIN SOLUTION: uv_close() only begins the closing of a handle.
  uv_walk(loop, close_handle, NULL);
  // Closing handles and outstanding requests keep the loop alive, so this
  // returns exactly when the last of them is done.
  uv_run(loop, UV_RUN_DEFAULT);
  return uv_loop_close(loop);
  // END SOLUTION
}

// Runs `loop` until the program is over. Returns the exit code.
int lifecycle_run(uv_loop_t *loop) {
  // BEGIN SOLUTION: uv_run(), uv_loop_alive() and lifecycle_emit().
  do {
    uv_run(loop, UV_RUN_DEFAULT);
    lifecycle_emit("beforeExit", process_exit_code());
  } while (uv_loop_alive(loop));
  lifecycle_emit("exit", process_exit_code());
  return process_exit_code();
  // END SOLUTION
}
