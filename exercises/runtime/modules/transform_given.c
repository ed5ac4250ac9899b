// The calls that a transform makes on its JavaScript object.
#include "stream_shell.h"
#include "transform.h"

void transform_call_transform(struct transform *transform, js_value chunk,
                              js_value encoding, js_value callback) {
  SHELL_DO(transform->stream->object, "callTransform", chunk, encoding,
           callback);
}

void transform_call_flush(struct transform *transform, js_value callback) {
  SHELL_DO(transform->stream->object, "callFlush", callback);
}

bool transform_has_flush(struct transform *transform) {
  return SHELL_DO(transform->stream->object, "hasFlush");
}

void transform_push(struct transform *transform, js_value value) {
  SHELL_DO(transform->stream->object, "push", value);
}

bool transform_is_ended(struct transform *transform) {
  return transform->writable->ended;
}

void transform_hold(struct transform *transform, js_value callback) {
  SHELL_DO(transform->stream->object, "hold", callback);
}

js_value transform_take_held(struct transform *transform) {
  js_value held = SHELL_GET(transform->stream->object, "takeHeld");
  return js_is_null(held) ? NULL : held;
}
