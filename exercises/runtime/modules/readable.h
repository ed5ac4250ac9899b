// Exercise readable: the buffer between a source that pushes and a consumer
// that reads. stream.h states the rules on ownership and on throws.
//
// Sizes are in bytes, or characters once there is an encoding. In object mode
// every chunk has size 1. Where a comment numbers its steps, programs can see
// their order.
#pragma once

#include "stream.h"

// region: flow
enum flow {
  FLOW_UNDECIDED, // Nobody has asked for data yet, or refused it.
  FLOW_PAUSED,    // Chunks wait in the buffer until read() is called.
  FLOW_FLOWING,   // Chunks are emitted as soon as there are any.
};
// endregion: flow

struct readable {
  struct stream *stream;

  // region: fields
  // Yours to set. Given code reads them, and changes some in corner cases.
  enum flow flow;
  bool need_readable;    // The consumer waits to be told of the next chunk.
  bool resume_scheduled; // The tick of readable_resume() is on its way.
  bool ended;            // The source has pushed null.
  bool end_emitted;

  // Given code sets these, and you may read them.
  size_t length;          // How much is in the buffer.
  size_t high_water_mark; // How much the buffer would like to hold.
  bool reading;           // _read() has been called, and has not pushed yet.
  bool sync; // A push now must wait: _read() is running, or has never run.
  bool data_listening;     // There is a 'data' listener.
  bool readable_listening; // There is a 'readable' listener.
  // endregion: fields

  // Given code's own.
  size_t first_size;
  bool object_mode;
  bool emitted_readable;
  bool topping_up;
  bool was_paused, was_resumed; // Which of the two the program called last.
};

// A chunk on its way in. Only given code looks inside.
struct chunk {
  js_value value;
  bool is_put_back; // It comes from unshift(), and belongs at the front.
};

// The size that read() asks for when it is given none.
#define READABLE_ANY SIZE_MAX

// region: push
// The source has pushed a chunk, which is accepted however full the buffer is.
//  1. If the stream is flowing, has a 'data' listener, has an empty buffer and
//     is not `sync`, the chunk goes straight out as 'data'. Otherwise it joins
//     the buffer and then, if `need_readable`, is announced later.
//  2. Either way, the buffer is topped up later.
void readable_push(struct readable *readable, struct chunk chunk);

// What push() returns: should the source go on? Yes if it has not ended, and
// the buffer is empty or below the high-water mark. Changes nothing.
bool readable_wants_more(const struct readable *readable);
// endregion: push

// region: read
// The consumer asks for `wanted`, which may be 0 or READABLE_ANY. Returns the
// chunk that it gets, or NULL. The *share* is what readable_share() says.
//  1. If the stream has ended and the share is 0, returns NULL; but first, if
//     the buffer is empty, queues a tick for readable_emit_end().
//  2. Asks the source for more if `need_readable` is set, or the buffer is
//     empty, or taking the share would leave it below the high-water mark. If
//     the source answers at once, the share is worked out again.
//  3. Takes the share from the buffer, unless it is 0.
//  4. Sets `need_readable` if nothing was taken and the buffer is not above the
//     mark, and also if the buffer is now empty and the stream has not ended.
//  5. If the buffer is now empty and the stream has ended, queues a tick for
//     readable_emit_end(), unless the share, as step 2 left it, is exactly
//     `wanted`: such a consumer has not looked past the end yet.
//  6. Emits what was taken, if anything, as 'data'.
js_value readable_read(struct readable *readable, size_t wanted);
// endregion: read

// region: end
// The source has pushed null, for the first time. Sets `ended` and announces
// that: later if the stream is `sync`, and otherwise now.
void readable_push_end(struct readable *readable);

// Runs on a tick, perhaps more than once. Sets `end_emitted`, emits 'end' and
// calls readable_after_end(). Does nothing if 'end' or 'close' has been
// emitted, the stream has errored, or the buffer is no longer empty.
void readable_emit_end(struct readable *readable);
// endregion: end

// region: flowing
// Unless the stream is paused already, pauses it and then emits 'pause'.
void readable_pause(struct readable *readable);

// Does nothing if the stream is flowing. Otherwise makes it flow, or makes it
// paused if it has a 'readable' listener, which outranks resume(). Then, unless
// `resume_scheduled` is set, sets it and queues a tick that does this:
//  1. Pulls 0, to start the source, unless the stream is `reading`.
//  2. Clears `resume_scheduled`, and emits 'resume'.
//  3. Lets the stream flow, as below.
//  4. Pulls 0 again if the stream is still flowing and is not `reading`.
void readable_resume(struct readable *readable);

// Pulls READABLE_ANY for as long as the stream is flowing and that gives a
// chunk.
void readable_flow(struct readable *readable);
// endregion: flowing

// Given. The buffer: these two keep `length` right. `size` is a share, not 0.
void readable_buffer_add(struct readable *readable, struct chunk chunk);
js_value readable_buffer_take(struct readable *readable, size_t size);

// Given. How much a read of `wanted` would get from the buffer as it is now.
// It is 0 if there is too little and more may come, and never above `length`.
size_t readable_share(const struct readable *readable, size_t wanted);

// Given. Calls _read(), unless the stream is `reading`, has ended, or is not
// fit to. Returns true if it did and the source pushed at once. Runs
// JavaScript.
bool readable_ask_source(struct readable *readable);

// Given. Calls the stream's own read(), which a subclass may have replaced, and
// which leads to readable_read(). Did it give a chunk? Runs JavaScript.
bool readable_pull(struct readable *readable, size_t wanted);

// Given. Emits 'data'. Runs JavaScript.
void readable_emit_data(struct readable *readable, js_value value);

// Given. Announcing clears `need_readable`, emits 'readable', and then calls
// readable_flow(). The first does so on a tick; the second runs JavaScript.
void readable_announce_later(struct readable *readable);
void readable_announce_now(struct readable *readable);

// Given. Queues a tick that reads ahead, up to the high-water mark.
void readable_top_up_later(struct readable *readable);

// Given. Destroys the stream if all of it is done. Runs JavaScript.
void readable_after_end(struct readable *readable);

// Given. Queues a tick that calls `step`.
typedef void (*readable_step)(struct readable *readable);
void readable_later(struct readable *readable, readable_step step);

// The rest is for given code: what the methods of the same names do, corner
// cases and all. A `value` of NULL is a chunk with nothing in it.
bool readable_on_push(struct readable *readable, js_value value);
bool readable_on_unshift(struct readable *readable, js_value value);
void readable_on_push_null(struct readable *readable);
js_value readable_on_read(struct readable *readable, size_t wanted);
void readable_on_pause(struct readable *readable);
void readable_on_resume(struct readable *readable);

// A 'readable' listener has been added, or removed.
void readable_on_listen(struct readable *readable);
void readable_on_unlisten(struct readable *readable);
