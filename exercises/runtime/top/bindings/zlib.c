// binding('zlib'): one step of compression, on the pool or on the spot.
//
// A codec's whole state, zlib's own allocations included, lies in one buffer
// that JavaScript holds. So there is nothing to close: the collector frees it.
#include <limits.h>
#include <zlib.h>

#include "arguments.h"
#include "job.h"
#include "js_engine.h"

enum { GZIP_BITS = 16, ALIGNMENT = 16 };

struct codec {
  z_stream stream;
  bool compresses;
  bool has_members; // One gzip file may follow another.
  size_t room;
  _Alignas(ALIGNMENT) char arena[];
};

static void *take(void *context, unsigned count, unsigned item_size) {
  struct codec *codec = context;
  size_t size = (((size_t)count * item_size) + ALIGNMENT - 1) & -ALIGNMENT;
  if (size > codec->room) {
    return NULL;
  }
  codec->room -= size;
  return codec->arena + codec->room;
}

static void give_back(void *context, void *block) {}

// open(state, compresses, windowBits, level, memLevel, strategy) returns zlib's
// status. As in zlib, windowBits also selects the format.
static js_value open_codec(const js_args *args) {
  uv_buf_t state = bytes_arg(args, 0);
  struct codec *codec = (struct codec *)state.base;
  int bits = int_arg(args, 2);
  *codec = (struct codec){
      .stream = {.zalloc = take, .zfree = give_back, .opaque = codec},
      .compresses = js_to_bool(js_arg(args, 1)),
      .has_members = bits >= GZIP_BITS,
      .room = (state.len - sizeof *codec) & -ALIGNMENT};
  if (!codec->compresses) {
    return js_number(inflateInit2(&codec->stream, bits));
  }
  return js_number(deflateInit2(&codec->stream, int_arg(args, 3), Z_DEFLATED,
                                bits, int_arg(args, 4), int_arg(args, 5)));
}

struct step {
  struct job job;
  struct codec *codec;
  int flush;
  int status;
  unsigned input_size;
};

// Zeroes after a gzip file are padding. Anything else starts another.
static bool has_next_member(const struct codec *codec) {
  return codec->has_members && codec->stream.avail_in > 0 &&
         codec->stream.next_in[0] != 0;
}

static void work(struct job *job) {
  struct step *step = (struct step *)job;
  z_stream *stream = &step->codec->stream;
  if (step->codec->compresses) {
    step->status = deflate(stream, step->flush);
    return;
  }
  step->status = inflate(stream, step->flush);
  while (step->status == Z_STREAM_END && has_next_member(step->codec)) {
    inflateReset(stream);
    step->status = inflate(stream, step->flush);
  }
}

static js_value outcome(struct job *job) {
  const struct step *step = (struct step *)job;
  const z_stream *stream = &step->codec->stream;
  return js_array(
      4, (js_value[]){js_number(step->status),
                      js_number(step->input_size - stream->avail_in),
                      js_number(stream->avail_out),
                      stream->msg ? js_string(stream->msg) : js_undefined()});
}

// step(callback, state, input, output, flush), whose outcome is [status, input
// used, output left, message]. A codec takes one step at a time.
static js_value take_step(const js_args *args) {
  static const struct task_kind kind = {.name = "zlib"};
  struct codec *codec = (struct codec *)bytes_arg(args, 1).base;
  uv_buf_t input = bytes_arg(args, 2);
  uv_buf_t output = bytes_arg(args, 3);
  codec->stream.next_in = (Bytef *)input.base;
  codec->stream.avail_in = input.len < UINT_MAX ? input.len : UINT_MAX;
  codec->stream.next_out = (Bytef *)output.base;
  codec->stream.avail_out = (unsigned)output.len;
  struct step step = {.job = {work, outcome},
                      .codec = codec,
                      .flush = int_arg(args, 4),
                      .input_size = codec->stream.avail_in};
  js_value lent[] = {js_arg(args, 1), js_arg(args, 2), js_arg(args, 3)};
  return job_run(&kind, &step.job, sizeof step, js_array(3, lent),
                 js_arg(args, 0));
}

js_value binding_zlib(void) {
  return js_functions((struct js_method[]){
      {"open", open_codec},
      {"step", take_step},
      {0},
  });
}
