// Exercise pipe: source.pipe(destination), which moves chunks no faster than
// the slowest destination takes them. stream.h states the rules on ownership
// and on throws.
//
// A pipe is only listeners and method calls, so its destination may be any
// emitter with a write(). A source may have several pipes. Where a comment
// numbers its steps, programs can see their order.
#pragma once

#include "js.h"

// region: pipe
struct pipe {
  // Yours. Both are false in a new pipe.
  bool closed;      // pipe_close() has been called.
  bool hears_drain; // It has waited at least once. Never goes back to false.

  // Given code sets these, and you may read them.
  bool ends_destination; // False for { end: false }, stdout and stderr.
  bool source_had_ended; // It emitted 'end' before pipe() was called.

  // Given code's own.
  js_value object;
};

enum pipe_side { PIPE_SOURCE, PIPE_DESTINATION };

// `value` is the event's first argument, or undefined. To call a listener
// yourself, pass js_undefined().
typedef void (*pipe_listener)(struct pipe *pipe, js_value value);
// endregion: pipe

// region: contract
// To *wait* for the destination is to do this:
//  1. Unless the pipe has closed, hold the source and then call its pause().
//  2. If this is the pipe's first wait, closed or not, set `hears_drain` and
//     listen for the destination's 'drain'. Until then it has no such listener.
//
// pipe() has been called. Adds listeners, so that from now on:
//  - On the source's 'data', the chunk is written to the destination. If that
//    returns false, the pipe waits.
//  - On the destination's 'drain', the pipe releases its hold. Then, if the
//    source may go on, calls its resume().
//  - On the source's 'end', the destination's end() is called if
//    `ends_destination`. Otherwise the pipe is unpiped.
//  - On the destination's 'finish' or 'close', the pipe is unpiped.
//  - On the destination's 'error', before its other listeners hear of it, the
//    pipe is unpiped, stops listening for errors, and passes the error on.
// The source's errors are none of a pipe's business. If `source_had_ended`,
// does not listen for 'end': before it adds any listener, it queues a tick
// that acts as on 'end'.
//
// Then calls pipe_announce(). Last, waits if the destination is full already,
// and otherwise calls the source's resume() unless it is flowing.
void pipe_open(struct pipe *pipe);

// The pipe has been unpiped, by you or by the program; this may happen in the
// middle of a write. Sets `closed`, and removes every listener that you have
// added so far. Then, if `hears_drain` and pipe_is_owed_drain(), acts as on
// 'drain', so that the source's other consumers are not left waiting.
void pipe_close(struct pipe *pipe);
// endregion: contract

// region: given
// All of these are given, and all but pipe_later() run JavaScript.

// Adds a listener behind the event's others, or in front of them.
void pipe_on(struct pipe *pipe, enum pipe_side side, const char *event,
             pipe_listener listener);
void pipe_on_first(struct pipe *pipe, enum pipe_side side, const char *event,
                   pipe_listener listener);

// Removes this pipe's listeners for the event, if it has any.
void pipe_off(struct pipe *pipe, enum pipe_side side, const char *event);

// Queues a tick that calls `listener`.
void pipe_later(struct pipe *pipe, pipe_listener listener);

// Calls a method that takes no arguments: "pause", "resume" or "end".
void pipe_call(struct pipe *pipe, enum pipe_side side, const char *method);

// Calls the destination's write(). Returns false only if that does. If it
// throws, destroys the destination with the error.
bool pipe_write(struct pipe *pipe, js_value chunk);

// Calls source.unpipe(destination), which as a rule leads to pipe_close(). It
// may not: the program can replace unpipe(), or pipe the same pair twice.
void pipe_unpipe(struct pipe *pipe);

// The source knows which destinations hold it back. Holding twice is the same
// as holding once. It may go on when none holds it and someone wants 'data'.
void pipe_hold(struct pipe *pipe);
void pipe_release(struct pipe *pipe);
bool pipe_source_may_go_on(struct pipe *pipe);

bool pipe_source_is_flowing(struct pipe *pipe);
bool pipe_destination_is_full(struct pipe *pipe);

// Might the source still be waiting for this destination's 'drain'? It is a
// guess from the two streams alone, which errs towards true.
bool pipe_is_owed_drain(struct pipe *pipe);

// Emits 'pipe' on the destination.
void pipe_announce(struct pipe *pipe);

// If the destination has no 'error' listener, makes `error` the unhandled
// error that it would have been without the pipe.
void pipe_pass_error_on(struct pipe *pipe, js_value error);
// endregion: given
