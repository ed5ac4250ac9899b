// binding('stream'): the ways from the streams' shell into their C.
//
// Each native takes an object, then the DataView that holds the object's
// structs, then arguments of its own. `layout` tells the shell where the fields
// are, so that it can read them without a call.
#include <math.h>

#include "js_engine.h"
#include "pipe.h"
#include "stream_shell.h"
#include "transform.h"

struct state {
  struct stream stream;
  struct readable readable;
  struct writable writable;
  struct transform transform;
};

static void *memory_of(const js_args *args) {
  size_t size = 0;
  return js_to_bytes(js_arg(args, 1), &size);
}

// Calls nest, and each lends the object through a handle of its own.
static js_value enter(js_value *object, shell_body body, void *memory,
                      const js_args *args) {
  js_value outer = *object;
  *object = js_arg(args, 0);
  js_value result = shell_enter(body, memory, args);
  *object = outer;
  return result;
}

static js_value enter_stream(shell_body body, const js_args *args) {
  struct state *state = memory_of(args);
  state->readable.stream = &state->stream;
  state->writable.stream = &state->stream;
  state->transform.stream = &state->stream;
  state->transform.readable = state->stream.readable = &state->readable;
  state->transform.writable = state->stream.writable = &state->writable;
  return enter(&state->stream.object, body, state, args);
}

static js_value enter_pipe(shell_body body, const js_args *args) {
  struct pipe *pipe = memory_of(args);
  return enter(&pipe->object, body, pipe, args);
}

static js_value argument(const js_args *args, size_t index) {
  return js_arg(args, index + 2);
}

// NULL if the argument was left out, which undefined in object mode is not.
static js_value optional(const js_args *args, size_t index) {
  return js_arg_count(args) > index + 2 ? argument(args, index) : NULL;
}

static js_value error_at(const js_args *args, size_t index) {
  return js_to_bool(argument(args, index)) ? argument(args, index) : NULL;
}

static js_value output_at(const js_args *args, size_t index) {
  js_value value = argument(args, index);
  return js_is_undefined(value) || js_is_null(value) ? NULL : value;
}

static size_t size_at(const js_args *args, size_t index) {
  double size = js_to_number(argument(args, index));
  return isnan(size) ? READABLE_ANY : (size_t)fmin(fmax(size, 0), 0x1p53);
}

static js_value or_null(js_value value) {
  return value != NULL ? value : js_null();
}

static void start_work(struct state *state, js_value error) {
  if (stream_on_constructed(&state->stream, error)) {
    if (state->readable.need_readable) {
      readable_top_up_later(&state->readable);
    }
    if (state->writable.queued > 0 || state->writable.ending) {
      writable_on_constructed(&state->writable);
    }
  }
}

// The natives, by name and by what they do. ASK's expression is the result.
// clang-format off
#define ARG(index) argument(args, index)
#define STREAM (&((struct state *)memory)->stream)
#define READABLE (&((struct state *)memory)->readable)
#define WRITABLE (&((struct state *)memory)->writable)
#define TRANSFORM (&((struct state *)memory)->transform)
#define NATIVES(DO, ASK)                                                       \
  DO(stream, step, ((stream_step)shell_code_of(ARG(0)))(STREAM, ARG(1)))       \
  DO(stream, constructed, start_work(memory, error_at(args, 0)))               \
  DO(stream, fail, stream_fail(STREAM, error_at(args, 0), js_to_bool(ARG(1)))) \
  DO(stream, destroy, stream_destroy(STREAM, error_at(args, 0), ARG(1)))       \
  DO(stream, destroyed, stream_on_destroyed(STREAM, ARG(0), ARG(1)))           \
  ASK(stream, push, js_boolean(readable_on_push(READABLE, optional(args, 0)))) \
  ASK(stream, unshift,                                                         \
      js_boolean(readable_on_unshift(READABLE, optional(args, 0))))            \
  DO(stream, pushNull, readable_on_push_null(READABLE))                        \
  ASK(stream, read, or_null(readable_on_read(READABLE, size_at(args, 0))))     \
  DO(stream, pause, readable_on_pause(READABLE))                               \
  DO(stream, resume, readable_on_resume(READABLE))                             \
  DO(stream, listen, readable_on_listen(READABLE))                             \
  DO(stream, unlisten, readable_on_unlisten(READABLE))                         \
  ASK(stream, write, js_boolean(writable_on_write(                             \
      WRITABLE, (struct write){ARG(0), size_at(args, 1)})))                    \
  DO(stream, written,                                                          \
     writable_on_written(WRITABLE, ARG(0), error_at(args, 1)))                 \
  DO(stream, uncork, writable_on_uncork(WRITABLE))                             \
  DO(stream, end, writable_end(WRITABLE))                                      \
  DO(stream, finalDone, writable_on_final(WRITABLE, error_at(args, 0)))        \
  DO(stream, abandon, writable_on_destroy(WRITABLE))                           \
  DO(stream, transformWrite,                                                   \
     transform_write(TRANSFORM, ARG(0), ARG(1), ARG(2)))                       \
  DO(stream, transformed, transform_transformed(                               \
     TRANSFORM, error_at(args, 0), output_at(args, 1), ARG(2)))                \
  DO(stream, transformRead, transform_read(TRANSFORM))                         \
  DO(stream, transformFinal, transform_final(TRANSFORM, ARG(0)))               \
  DO(stream, flushed, transform_flushed(                                       \
     TRANSFORM, error_at(args, 0), output_at(args, 1), ARG(2)))                \
  DO(pipe, pipeOpen, pipe_open(memory))                                        \
  DO(pipe, pipeClose, pipe_close(memory))                                      \
  DO(pipe, pipeEvent, ((pipe_listener)shell_code_of(ARG(0)))(memory, ARG(1)))
// clang-format on

#define DEFINE_ASK(kind, name, result)                                         \
  static js_value body_##name(void *memory, const js_args *args) {             \
    return result;                                                             \
  }                                                                            \
  static js_value native_##name(const js_args *args) {                         \
    return enter_##kind(body_##name, args);                                    \
  }
#define DEFINE_DO(kind, name, action)                                          \
  DEFINE_ASK(kind, name, ((action), js_undefined()))
NATIVES(DEFINE_DO, DEFINE_ASK)

// A field's name in JavaScript, and its place. Its size tells its type.
struct field {
  const char *part;
  const char *name;
  size_t offset;
  size_t size;
};
#define FIELD_OF(type, part, name, path)                                       \
  {part, name, offsetof(type, path), sizeof(((type *)NULL)->path)}
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name takes none.
#define FIELD(part, name, member)                                              \
  FIELD_OF(struct state, #part, name, part.member)
// NOLINTEND(bugprone-macro-parentheses)

static const struct field fields[] = {
    FIELD(stream, "constructed", constructed),
    FIELD(stream, "hasError", errored),
    FIELD(stream, "destroyed", destroyed),
    FIELD(stream, "closed", closed),
    FIELD(stream, "errorEmitted", error_emitted),
    FIELD(stream, "closeEmitted", close_emitted),
    FIELD(stream, "autoDestroy", auto_destroy),
    FIELD(stream, "emitClose", emit_close),
    FIELD(readable, "flow", flow),
    FIELD(readable, "needReadable", need_readable),
    FIELD(readable, "resumeScheduled", resume_scheduled),
    FIELD(readable, "ended", ended),
    FIELD(readable, "endEmitted", end_emitted),
    FIELD(readable, "length", length),
    FIELD(readable, "highWaterMark", high_water_mark),
    FIELD(readable, "reading", reading),
    FIELD(readable, "sync", sync),
    FIELD(readable, "dataListening", data_listening),
    FIELD(readable, "readableListening", readable_listening),
    FIELD(readable, "firstSize", first_size),
    FIELD(readable, "objectMode", object_mode),
    FIELD(readable, "emittedReadable", emitted_readable),
    FIELD(readable, "readingMore", topping_up),
    FIELD(readable, "paused", was_paused),
    FIELD(writable, "length", length),
    FIELD(writable, "writing", writing),
    FIELD(writable, "bufferProcessing", flushing),
    FIELD(writable, "needDrain", need_drain),
    FIELD(writable, "ending", ending),
    FIELD(writable, "ended", ended),
    FIELD(writable, "finalCalled", final_called),
    FIELD(writable, "prefinished", prefinished),
    FIELD(writable, "finished", finished),
    FIELD(writable, "highWaterMark", high_water_mark),
    FIELD(writable, "bufferedRequestCount", queued),
    FIELD(writable, "corked", corked),
    FIELD(writable, "pendingcb", pending_callbacks),
    FIELD(writable, "dequeuedSize", dequeued_size),
    FIELD(writable, "objectMode", object_mode),
    FIELD(writable, "sync", sync),
    FIELD_OF(struct pipe, "pipe", "endsDestination", ends_destination),
    FIELD_OF(struct pipe, "pipe", "sourceHadEnded", source_had_ended),
};

static js_value describe_fields(void) {
  js_value layout = js_array(0, NULL);
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
    js_value row[] = {js_string(fields[i].part), js_string(fields[i].name),
                      js_number((double)fields[i].offset),
                      js_number((double)fields[i].size)};
    js_set_index(layout, i, js_array(4, row));
  }
  return layout;
}

js_value binding_stream(void) {
#define ROW(kind, name, action) {#name, native_##name},
  js_value natives = js_functions((struct js_method[]){NATIVES(ROW, ROW){0}});
  js_value shell = js_object();
  shell_set_functions(shell);
  js_set(natives, "shell", shell);
  js_set(natives, "layout", describe_fields());
  js_set(natives, "streamSize", js_number(sizeof(struct state)));
  js_set(natives, "pipeSize", js_number(sizeof(struct pipe)));
  return natives;
}
