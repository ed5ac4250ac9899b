// A transform that parks every callback, and then looks for a reason to let it
// go. One helper delivers the results of _transform() and of _flush().
#include "transform.h"

static bool deliver(struct transform *transform, js_value error,
                    js_value output, js_value callback) {
  if (error) {
    stream_call_back(transform->stream, callback, error);
  } else if (output) {
    transform_push(transform, output);
  }
  return !error;
}

static bool must_wait(struct transform *transform) {
  size_t length = transform->readable->length;
  return !transform_is_ended(transform) && length != transform->length_before &&
         length >= transform->readable->high_water_mark;
}

void transform_write(struct transform *transform, js_value chunk,
                     js_value encoding, js_value callback) {
  transform->length_before = transform->stream->readable->length;
  transform_call_transform(transform, chunk, encoding, callback);
}

void transform_transformed(struct transform *transform, js_value error,
                           js_value output, js_value callback) {
  if (!deliver(transform, error, output, callback)) {
    return;
  }
  transform_hold(transform, callback);
  if (transform->readable->ended) {
    stream_call_back_later(transform->stream, transform_take_held(transform),
                           NULL);
  } else if (!must_wait(transform)) {
    transform_read(transform);
  }
}

void transform_read(struct transform *transform) {
  js_value callback = transform_take_held(transform);
  if (callback) {
    stream_call_back(transform->stream, callback, NULL);
  }
}

static void end_both_sides(struct transform *transform, js_value callback) {
  transform_push(transform, js_null());
  stream_call_back(transform->stream, callback, NULL);
}

void transform_final(struct transform *transform, js_value callback) {
  if (transform->stream->destroyed || !transform_has_flush(transform)) {
    end_both_sides(transform, callback);
    return;
  }
  transform_call_flush(transform, callback);
}

void transform_flushed(struct transform *transform, js_value error,
                       js_value output, js_value callback) {
  if (deliver(transform, error, output, callback)) {
    end_both_sides(transform, callback);
  }
}
