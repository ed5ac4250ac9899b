// Exercise writable: the queue between a producer that writes and a sink that
// takes one write at a time. stream.h states the rules on ownership and on
// throws.
//
// Sizes are in bytes; in object mode every chunk has size 1. Where a comment
// numbers its steps, programs can see their order.
#pragma once

#include "stream.h"

struct writable {
  struct stream *stream;

  // region: fields
  // Yours to set. Given code reads them, and updates the first three itself
  // when a write fails.
  size_t length;       // The size of all writes that are queued or in the sink.
  size_t writing_size; // The size of the write that the sink has.
  bool writing;        // The sink has a write, and has not called back.
  bool flushing;       // writable_flush() is handing writes to the sink.
  bool need_drain;     // The producer has been told to wait for 'drain'.
  bool ending;         // end() has been called.
  bool final_called;
  bool finished;

  // Given code sets these, and you may read them.
  size_t high_water_mark;
  size_t queued;            // How many writes are in the queue.
  size_t corked;            // How many cork()s have had no uncork().
  size_t pending_callbacks; // 'finish' has to wait until this is 0.
  // endregion: fields

  // Given code's own.
  size_t dequeued_size;
  bool object_mode;
  bool sync;
  bool settle_scheduled;
  bool ended;
  bool prefinished;
  bool is_starting;
};

// One write, or several that _writev() will take together.
struct write {
  js_value request; // Its chunk, encoding and callback.
  size_t size;
};

// region: write
// To *start* a write is to set `writing` and `writing_size`, and then to call
// writable_call_sink().

// The producer has written to a stream that is neither ending nor destroyed.
//  1. Adds the write's size to `length`.
//  2. Queues the write if the stream is writing, corked, errored or not yet
//     constructed. Otherwise starts it.
//  3. Returns true if `length` is now 0 or below the high-water mark. If not,
//     sets `need_drain` and returns false.
bool writable_write(struct writable *writable, struct write write);
// endregion: write

// region: written
// The sink has finished its write, without an error. `was_sync` says that it
// called back before _write() had returned.
//  1. Clears `writing`, and takes the write's size off `length`.
//  2. Flushes, so that the sink is busy again before anyone is told.
//  3. Calls writable_settle_later() if `was_sync`, or else
//     writable_settle_now().
void writable_written(struct writable *writable, js_value callback,
                      bool was_sync);

// Starts queued writes, oldest first, until none is left or the sink keeps one
// without calling back. `flushing` is true meanwhile.
//
// Does nothing if, when it is called, the stream is flushing already, corked,
// destroyed or not yet constructed.
void writable_flush(struct writable *writable);
// endregion: written

// region: settle
// Tells the producer that `count` writes, all with this callback, are done.
//  1. If `need_drain` is set and `length` is 0, clears it and emits 'drain';
//     but not if the stream is ending or destroyed.
//  2. Calls writable_call_back() `count` times.
//  3. Tries to finish.
void writable_settle(struct writable *writable, js_value callback,
                     size_t count);
// endregion: settle

// region: finish
// end() has been called, for the first time. Sets `ending`, and tries to
// finish.
void writable_end(struct writable *writable);

// Is finishing all that there is left to do? Yes if the stream is ending, has
// not finished, has no write queued or in the sink, is not flushing, and is
// constructed and neither errored nor destroyed. Changes nothing.
bool writable_may_finish(const struct writable *writable);

// Does nothing unless the stream may finish. Otherwise:
//  1. The first time only, sets `final_called` and calls writable_call_final().
//  2. Calls writable_finish_later() if no callback is pending.
void writable_try_finish(struct writable *writable);

// Sets `finished`, calls the callbacks that end() was given, emits 'finish',
// and calls writable_after_finish(), in that order.
void writable_finish(struct writable *writable);
// endregion: finish

// Given. The queue: these two keep `queued` right. If the sink has a _writev(),
// the second takes all that is queued, as one write. The queue is not empty.
void writable_enqueue(struct writable *writable, struct write write);
struct write writable_dequeue(struct writable *writable);

// Given. Calls _write() or _writev(). Its callback leads to writable_written(),
// perhaps before this returns. Runs JavaScript.
void writable_call_sink(struct writable *writable, struct write write);

// Given. The two ways to writable_settle(). The first runs JavaScript. The
// second queues a tick, which writes may share; one that has nothing to tell
// gets no tick, and only tries to finish.
void writable_settle_now(struct writable *writable, js_value callback);
void writable_settle_later(struct writable *writable, js_value callback);

// Given. Calls a write's callback, which is then pending no more. Runs
// JavaScript.
void writable_call_back(struct writable *writable, js_value callback);

// Given. Calls _final(), if there is one, and emits 'prefinish' after it. The
// callback of _final() is pending until it has led to writable_finish(). Runs
// JavaScript.
void writable_call_final(struct writable *writable);

// Given. Queues a tick that calls writable_finish() if the stream still may.
void writable_finish_later(struct writable *writable);

// Given. Calls the callbacks that end() was given. Runs JavaScript.
void writable_call_end_callbacks(struct writable *writable);

// Given. Destroys the stream if all of it is done. Runs JavaScript.
void writable_after_finish(struct writable *writable);

// The rest is for given code: what the methods of the same names do, and what
// follows the callbacks of _write(), _final() and _construct(). An `error` of
// NULL means that there is none.
bool writable_on_write(struct writable *writable, struct write write);
void writable_on_uncork(struct writable *writable);
void writable_on_destroy(struct writable *writable);
void writable_on_written(struct writable *writable, js_value callback,
                         js_value error);
void writable_on_final(struct writable *writable, js_value error);
void writable_on_constructed(struct writable *writable);
