// Exercise pipe: join a source to a destination (about 70 lines).
// The contract is in exercises/runtime/modules/pipe.h.
// Check: ./loopbook check pipe    Stuck: ./loopbook hint pipe
#include "pipe.h"

#include "exercise.h"

// BEGIN SOLUTION: write your listeners, and a helper that waits.
static void on_drain(struct pipe *pipe, js_value unused) {
  pipe_release(pipe);
  if (pipe_source_may_go_on(pipe)) {
    pipe_call(pipe, PIPE_SOURCE, "resume");
  }
}

static void wait_for_drain(struct pipe *pipe) {
  if (!pipe->closed) {
    pipe_hold(pipe);
    pipe_call(pipe, PIPE_SOURCE, "pause");
  }
  if (!pipe->hears_drain) {
    pipe->hears_drain = true;
    pipe_on(pipe, PIPE_DESTINATION, "drain", on_drain);
  }
}

static void on_data(struct pipe *pipe, js_value chunk) {
  if (!pipe_write(pipe, chunk)) {
    wait_for_drain(pipe);
  }
}

static void on_end(struct pipe *pipe, js_value unused) {
  if (pipe->ends_destination) {
    pipe_call(pipe, PIPE_DESTINATION, "end");
  } else {
    pipe_unpipe(pipe);
  }
}

static void on_destination_done(struct pipe *pipe, js_value unused) {
  pipe_unpipe(pipe);
}

static void on_error(struct pipe *pipe, js_value error) {
  pipe_unpipe(pipe);
  pipe_off(pipe, PIPE_DESTINATION, "error");
  pipe_pass_error_on(pipe, error);
}
// END SOLUTION

// Joins the source to the destination.
void pipe_open(struct pipe *pipe) {
  // BEGIN SOLUTION: listen to both sides, and then start the source.
  if (pipe->source_had_ended) {
    pipe_later(pipe, on_end);
  } else {
    pipe_on(pipe, PIPE_SOURCE, "end", on_end);
  }
  pipe_on(pipe, PIPE_SOURCE, "data", on_data);
  pipe_on_first(pipe, PIPE_DESTINATION, "error", on_error);
  pipe_on(pipe, PIPE_DESTINATION, "close", on_destination_done);
  pipe_on(pipe, PIPE_DESTINATION, "finish", on_destination_done);
  pipe_announce(pipe);
  if (pipe_destination_is_full(pipe)) {
    wait_for_drain(pipe);
  } else if (!pipe_source_is_flowing(pipe)) {
    pipe_call(pipe, PIPE_SOURCE, "resume");
  }
  // END SOLUTION
}

// Takes the pipe apart.
void pipe_close(struct pipe *pipe) {
  // BEGIN SOLUTION: leave no listener behind, and nobody waiting.
  pipe->closed = true;
  pipe_off(pipe, PIPE_DESTINATION, "close");
  pipe_off(pipe, PIPE_DESTINATION, "finish");
  pipe_off(pipe, PIPE_DESTINATION, "drain");
  pipe_off(pipe, PIPE_DESTINATION, "error");
  pipe_off(pipe, PIPE_SOURCE, "end");
  pipe_off(pipe, PIPE_SOURCE, "data");
  if (pipe->hears_drain && pipe_is_owed_drain(pipe)) {
    on_drain(pipe, js_undefined());
  }
  // END SOLUTION
}
