// Exercise transform: a stream whose sink is its own source. What is written
// goes through _transform() and comes out of the readable side. stream.h states
// the rules on ownership and on throws.
//
// The writable side sends one write at a time, and the next only when you call
// that write's callback. Holding the callback back is how pressure gets from
// one side to the other.
//
// An `error` or an `output` of NULL means that there is none.
#pragma once

#include "readable.h"
#include "writable.h"

// region: transform
struct transform {
  struct stream *stream;
  const struct readable *readable;
  const struct writable *writable;

  size_t length_before; // Yours: the readable side's length as a write began.
};
// endregion: transform

// region: contract
// The stream's _write(). Sets `length_before`, and hands its arguments to
// transform_call_transform().
void transform_write(struct transform *transform, js_value chunk,
                     js_value encoding, js_value callback);

// _transform() has called back; `callback` is the write's. If there is an
// error, calls back with it and does no more. Otherwise pushes the output, if
// there is any, and then does the first of these that applies:
//  - If the readable side has ended, calls back on a tick, so that its end is
//    heard before another write begins.
//  - Calls back now if the readable side is below its high-water mark, or its
//    length equals `length_before`, or if transform_is_ended().
//  - Holds the callback.
void transform_transformed(struct transform *transform, js_value error,
                           js_value output, js_value callback);

// The stream's _read(): the readable side has room. Calls the callback that is
// held, if there is one. That may bring the next write, and another to hold.
void transform_read(struct transform *transform);

// The stream's _final(): all writes are done. If the stream has a _flush() and
// is not destroyed, calls it. Otherwise acts as if it had called back with
// nothing.
void transform_final(struct transform *transform, js_value callback);

// _flush() has called back; `callback` is that of _final(). If there is an
// error, calls back with it and does no more. Otherwise pushes the output, if
// there is any, then pushes null, and then calls back.
void transform_flushed(struct transform *transform, js_value error,
                       js_value output, js_value callback);
// endregion: contract

// region: given
// Given. These call _transform() and _flush(), whose callbacks lead to
// transform_transformed() and transform_flushed(). They run JavaScript.
void transform_call_transform(struct transform *transform, js_value chunk,
                              js_value encoding, js_value callback);
void transform_call_flush(struct transform *transform, js_value callback);
bool transform_has_flush(struct transform *transform);

// Given. Calls the stream's push(). js_null() ends the stream, and C's NULL
// does not. Runs JavaScript.
void transform_push(struct transform *transform, js_value value);

// Given. Has a call of end() returned? Then no more writes can come, and there
// is no producer left to slow down. While end(chunk) is writing its chunk, this
// is still false.
bool transform_is_ended(struct transform *transform);

// Given. A place for one callback, where the collector can see it. Taking
// empties the place, and returns NULL if it was empty.
void transform_hold(struct transform *transform, js_value callback);
js_value transform_take_held(struct transform *transform);
// endregion: given
