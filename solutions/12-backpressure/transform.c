// Exercise transform: pass pressure through a stream (about 40 lines).
// The contract is in exercises/runtime/modules/transform.h.
// Check: ./loopbook check transform    Stuck: ./loopbook hint transform
#include "transform.h"

#include "exercise.h"

// A chunk has been written.
void transform_write(struct transform *transform, js_value chunk,
                     js_value encoding, js_value callback) {
  // BEGIN SOLUTION: note what you will need when _transform() calls back.
  transform->length_before = transform->readable->length;
  transform_call_transform(transform, chunk, encoding, callback);
  // END SOLUTION
}

// _transform() has called back.
void transform_transformed(struct transform *transform, js_value error,
                           js_value output, js_value callback) {
  // BEGIN SOLUTION: push the output, and decide when the next write may come.
  if (error != NULL) {
    stream_call_back(transform->stream, callback, error);
    return;
  }
  if (output != NULL) {
    transform_push(transform, output);
  }
  const struct readable *readable = transform->readable;
  bool has_room = readable->length < readable->high_water_mark;
  // A write that added nothing may never be followed by a _read().
  bool added_nothing = readable->length == transform->length_before;
  if (readable->ended) {
    stream_call_back_later(transform->stream, callback, NULL);
  } else if (has_room || added_nothing || transform_is_ended(transform)) {
    stream_call_back(transform->stream, callback, NULL);
  } else {
    transform_hold(transform, callback);
  }
  // END SOLUTION
}

// The readable side has room.
void transform_read(struct transform *transform) {
  // BEGIN SOLUTION: let the writable side go on.
  js_value held = transform_take_held(transform);
  if (held != NULL) {
    stream_call_back(transform->stream, held, NULL);
  }
  // END SOLUTION
}

// All writes are done.
void transform_final(struct transform *transform, js_value callback) {
  // BEGIN SOLUTION: not every transform has a _flush().
  if (transform_has_flush(transform) && !transform->stream->destroyed) {
    transform_call_flush(transform, callback);
  } else {
    transform_flushed(transform, NULL, NULL, callback);
  }
  // END SOLUTION
}

// _flush() has called back.
void transform_flushed(struct transform *transform, js_value error,
                       js_value output, js_value callback) {
  // BEGIN SOLUTION: end the readable side, and then the writable side.
  if (error != NULL) {
    stream_call_back(transform->stream, callback, error);
    return;
  }
  if (output != NULL) {
    transform_push(transform, output);
  }
  transform_push(transform, js_null());
  stream_call_back(transform->stream, callback, NULL);
  // END SOLUTION
}
