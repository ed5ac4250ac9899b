// A transform that parks every callback, and then looks for a reason to let it
// go. One helper delivers the results of _transform() and of _flush().
#include "transform.h"

static bool deliver(struct transform *self, js_value error, js_value output,
                    js_value callback) {
  if (error) {
    stream_call_back(self->stream, callback, error);
  } else if (output) {
    transform_push(self, output);
  }
  return !error;
}

static bool must_wait(struct transform *self) {
  size_t length = self->readable->length;
  return !transform_is_ended(self) && length != self->length_before &&
         length >= self->readable->high_water_mark;
}

void transform_write(struct transform *self, js_value chunk, js_value encoding,
                     js_value callback) {
  self->length_before = self->stream->readable->length;
  transform_call_transform(self, chunk, encoding, callback);
}

void transform_transformed(struct transform *self, js_value error,
                           js_value output, js_value callback) {
  if (!deliver(self, error, output, callback)) {
    return;
  }
  transform_hold(self, callback);
  if (self->readable->ended) {
    stream_call_back_later(self->stream, transform_take_held(self), NULL);
  } else if (!must_wait(self)) {
    transform_read(self);
  }
}

void transform_read(struct transform *self) {
  js_value callback = transform_take_held(self);
  if (callback) {
    stream_call_back(self->stream, callback, NULL);
  }
}

static void end_both_sides(struct transform *self, js_value callback) {
  transform_push(self, js_null());
  stream_call_back(self->stream, callback, NULL);
}

void transform_final(struct transform *self, js_value callback) {
  if (self->stream->destroyed || !transform_has_flush(self)) {
    end_both_sides(self, callback);
    return;
  }
  transform_call_flush(self, callback);
}

void transform_flushed(struct transform *self, js_value error, js_value output,
                       js_value callback) {
  if (deliver(self, error, output, callback)) {
    end_both_sides(self, callback);
  }
}
