// Exercise transform: pass pressure through a stream (about 40 lines).
// The contract is in exercises/runtime/modules/transform.h.
// Check: ./loopbook check transform    Stuck: ./loopbook hint transform
#include "transform.h"

#include "exercise.h"

// A chunk has been written.
void transform_write(struct transform *transform, js_value chunk,
                     js_value encoding, js_value callback) {
  // TODO: note what you will need when _transform() calls back.
  NOT_STARTED();
}

// _transform() has called back.
void transform_transformed(struct transform *transform, js_value error,
                           js_value output, js_value callback) {
  // TODO: push the output, and decide when the next write may come.
  NOT_STARTED();
}

// The readable side has room.
void transform_read(struct transform *transform) {
  // TODO: let the writable side go on.
  NOT_STARTED();
}

// All writes are done.
void transform_final(struct transform *transform, js_value callback) {
  // TODO: not every transform has a _flush().
  NOT_STARTED();
}

// _flush() has called back.
void transform_flushed(struct transform *transform, js_value error,
                       js_value output, js_value callback) {
  // TODO: end the readable side, and then the writable side.
  NOT_STARTED();
}
