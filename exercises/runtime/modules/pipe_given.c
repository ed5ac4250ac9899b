// A pipe's hands: each of these is one call on its source or its destination.
#include "pipe.h"
#include "stream_shell.h"

static js_value name_of(enum pipe_side side) {
  return js_string(side == PIPE_SOURCE ? "source" : "destination");
}

static void add_listener(struct pipe *pipe, enum pipe_side side,
                         const char *event, pipe_listener listener,
                         bool is_first) {
  SHELL_DO(pipe->object, "pipeOn", name_of(side), js_string(event),
           shell_number_of((shell_code)listener), js_boolean(is_first));
}

void pipe_on(struct pipe *pipe, enum pipe_side side, const char *event,
             pipe_listener listener) {
  add_listener(pipe, side, event, listener, false);
}

void pipe_on_first(struct pipe *pipe, enum pipe_side side, const char *event,
                   pipe_listener listener) {
  add_listener(pipe, side, event, listener, true);
}

void pipe_off(struct pipe *pipe, enum pipe_side side, const char *event) {
  SHELL_DO(pipe->object, "pipeOff", name_of(side), js_string(event));
}

void pipe_later(struct pipe *pipe, pipe_listener listener) {
  SHELL_DO(pipe->object, "pipeLater", shell_number_of((shell_code)listener));
}

void pipe_call(struct pipe *pipe, enum pipe_side side, const char *method) {
  SHELL_DO(pipe->object, "pipeCall", name_of(side), js_string(method));
}

bool pipe_write(struct pipe *pipe, js_value chunk) {
  return SHELL_DO(pipe->object, "pipeWrite", chunk);
}

void pipe_unpipe(struct pipe *pipe) {
  SHELL_DO(pipe->object, "pipeUnpipe");
}

void pipe_hold(struct pipe *pipe) {
  SHELL_DO(pipe->object, "pipeHold");
}

void pipe_release(struct pipe *pipe) {
  SHELL_DO(pipe->object, "pipeRelease");
}

bool pipe_source_may_go_on(struct pipe *pipe) {
  return SHELL_DO(pipe->object, "pipeSourceMayGoOn");
}

bool pipe_source_is_flowing(struct pipe *pipe) {
  return SHELL_DO(pipe->object, "pipeSourceIsFlowing");
}

bool pipe_destination_is_full(struct pipe *pipe) {
  return SHELL_DO(pipe->object, "pipeDestinationIsFull");
}

bool pipe_is_owed_drain(struct pipe *pipe) {
  return SHELL_DO(pipe->object, "pipeIsOwedDrain");
}

void pipe_announce(struct pipe *pipe) {
  SHELL_DO(pipe->object, "pipeAnnounce");
}

void pipe_pass_error_on(struct pipe *pipe, js_value error) {
  SHELL_DO(pipe->object, "pipePassErrorOn", error);
}
