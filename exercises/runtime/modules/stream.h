// What every stream has, whichever way its data goes: a beginning, an end, and
// perhaps an error. All of this is given. Loop thread only.
//
// Three rules hold in readable.h, writable.h, pipe.h and transform.h.
//
// You own nothing. The structs belong to the stream's JavaScript object, and
// are lent to you until your function returns. Allocate nothing, and keep
// nothing in a static variable: a program has many streams.
//
// A function marked "runs JavaScript" may call listeners, which may do anything
// to the stream, even call your functions again. Read its fields afresh
// afterwards.
//
// If that JavaScript throws, the function does not return. Given code jumps
// over the rest of yours, as a throw does in JavaScript, and passes the
// exception on. So there is never an error for you to check.
#pragma once

#include "js.h"

// region: stream
// Given code sets these, and you may read them.
struct stream {
  js_value object;  // The stream, as JavaScript sees it.
  bool constructed; // It has no _construct(), or that has called back.
  bool errored;     // Something has gone wrong. 'error' may be still to come.
  bool destroyed;   // destroy() has been called.
  bool closed;      // _destroy() has called back.
  bool error_emitted;
  bool close_emitted;

  // Given code's own.
  bool auto_destroy;
  bool emit_close;
  struct readable *readable;
  struct writable *writable;
};

// Calls the stream's emit() with `event` alone. Runs JavaScript.
void stream_emit(struct stream *stream, const char *event);
// endregion: stream

// region: call-back
// Calls `callback` with `error`, or with nothing if `error` is NULL. A NULL
// `callback` is ignored. Runs JavaScript.
void stream_call_back(struct stream *stream, js_value callback, js_value error);

// Queues a tick that does the same.
void stream_call_back_later(struct stream *stream, js_value callback,
                            js_value error);
// endregion: call-back

// The rest is for given code. An `error` of NULL means that there is none.

// Queues a tick that calls `step`. The tick keeps the stream and `value` alive.
typedef void (*stream_step)(struct stream *stream, js_value value);
void stream_later(struct stream *stream, stream_step step, js_value value);

// Records `error`, unless the stream has one already.
void stream_note_error(struct stream *stream, js_value error);

// Destroys the stream with `error`. If it has autoDestroy off, only emits the
// error: on a tick if `is_deferred`, or else now.
void stream_fail(struct stream *stream, js_value error, bool is_deferred);

// _construct() has called back. Returns whether the stream may start work.
bool stream_on_constructed(struct stream *stream, js_value error);

// destroy() has been called, and _destroy() has called back.
void stream_destroy(struct stream *stream, js_value error, js_value callback);
void stream_on_destroyed(struct stream *stream, js_value error,
                         js_value callback);

// A new Error with this `code`. errors.js in the shell has the messages.
js_value stream_error(struct stream *stream, const char *code);
