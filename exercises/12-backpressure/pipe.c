// Exercise pipe: join a source to a destination (about 70 lines).
// The contract is in exercises/runtime/modules/pipe.h.
// Check: ./loopbook check pipe    Stuck: ./loopbook hint pipe
#include "pipe.h"

#include "exercise.h"

// TODO: write your listeners, and a helper that waits.

// Joins the source to the destination.
void pipe_open(struct pipe *pipe) {
  // TODO: listen to both sides, and then start the source.
  NOT_STARTED();
}

// Takes the pipe apart.
void pipe_close(struct pipe *pipe) {
  // TODO: leave no listener behind, and nobody waiting.
  NOT_STARTED();
}
