// A pipe whose listeners are rows of one table, which opening and closing both
// walk. It adds them in another order, and asks its questions eagerly.
#include "pipe.h"

static void resume(struct pipe *pipe) {
  pipe_call(pipe, PIPE_SOURCE, "resume");
}

static void drained(struct pipe *pipe, js_value value) {
  pipe_release(pipe);
  if (!pipe_source_may_go_on(pipe)) {
    return;
  }
  resume(pipe);
}

static void stall(struct pipe *pipe) {
  if (pipe->closed == false) {
    pipe_hold(pipe);
    pipe_hold(pipe);
    pipe_call(pipe, PIPE_SOURCE, "pause");
  }
  if (pipe->hears_drain) {
    return;
  }
  pipe_on(pipe, PIPE_DESTINATION, "drain", drained);
  pipe->hears_drain = true;
}

static void forward(struct pipe *pipe, js_value chunk) {
  bool has_room = pipe_write(pipe, chunk);
  if (has_room) {
    return;
  }
  stall(pipe);
}

static void leave(struct pipe *pipe, js_value value) {
  pipe_unpipe(pipe);
}

static void finish(struct pipe *pipe, js_value value) {
  pipe_call(pipe, PIPE_DESTINATION, "end");
}

static void failed(struct pipe *pipe, js_value error) {
  leave(pipe, error);
  if (!pipe->closed) {
    pipe_off(pipe, PIPE_DESTINATION, "error");
  }
  pipe_pass_error_on(pipe, error);
}

// A row with no listener is added by hand.
static const struct row {
  enum pipe_side side;
  const char *event;
  pipe_listener listener;
} rows[] = {
    {PIPE_DESTINATION, "finish", leave}, {PIPE_DESTINATION, "close", leave},
    {PIPE_SOURCE, "data", forward},      {PIPE_SOURCE, "end", NULL},
    {PIPE_DESTINATION, "error", NULL},   {PIPE_DESTINATION, "drain", NULL},
};
enum { ROW_COUNT = sizeof rows / sizeof rows[0] };

void pipe_open(struct pipe *pipe) {
  pipe_listener at_end = pipe->ends_destination ? finish : leave;
  if (pipe->source_had_ended) {
    pipe_later(pipe, at_end);
  }
  pipe_on_first(pipe, PIPE_DESTINATION, "error", failed);
  for (int i = 0; rows[i].listener != NULL; i++) {
    pipe_on(pipe, rows[i].side, rows[i].event, rows[i].listener);
  }
  pipe_on(pipe, PIPE_SOURCE, "end", at_end);
  pipe_announce(pipe);
  bool is_flowing = pipe_source_is_flowing(pipe);
  if (pipe_destination_is_full(pipe)) {
    stall(pipe);
  } else if (!is_flowing) {
    resume(pipe);
  }
}

void pipe_close(struct pipe *pipe) {
  for (int i = 0; i < ROW_COUNT; i++) {
    pipe_off(pipe, rows[i].side, rows[i].event);
  }
  pipe->closed = true;
  if (pipe_is_owed_drain(pipe) && pipe->hears_drain) {
    drained(pipe, js_null());
  }
}
