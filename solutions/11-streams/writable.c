// Exercise writable: buffer, drain and finish (about 70 lines).
// The contract is in exercises/runtime/modules/writable.h.
// Check: ./loopbook check writable    Stuck: ./loopbook hint writable
#include "writable.h"

#include "exercise.h"

// BEGIN SOLUTION: write any helpers. Two of the functions below start a write.
static void start(struct writable *writable, struct write write) {
  writable->writing = true;
  writable->writing_size = write.size;
  writable_call_sink(writable, write);
}
// END SOLUTION

// Takes a write from the producer. Returns whether there is room for more.
bool writable_write(struct writable *writable, struct write write) {
  // BEGIN SOLUTION: the sink takes one write at a time.
  writable->length += write.size;
  if (writable->writing || writable->corked > 0 || writable->stream->errored ||
      !writable->stream->constructed) {
    writable_enqueue(writable, write);
  } else {
    start(writable, write);
  }
  if (writable->length == 0 || writable->length < writable->high_water_mark) {
    return true;
  }
  writable->need_drain = true;
  return false;
  // END SOLUTION
}

// The sink has finished its write.
void writable_written(struct writable *writable, js_value callback,
                      bool was_sync) {
  // BEGIN SOLUTION: see to the sink first, and then to the producer.
  writable->writing = false;
  writable->length -= writable->writing_size;
  writable_flush(writable);
  if (was_sync) {
    writable_settle_later(writable, callback);
  } else {
    writable_settle_now(writable, callback);
  }
  // END SOLUTION
}

// Hands queued writes to the sink.
void writable_flush(struct writable *writable) {
  // BEGIN SOLUTION: a sink that calls back at once brings you here again.
  if (writable->flushing || writable->corked > 0 ||
      writable->stream->destroyed || !writable->stream->constructed) {
    return;
  }
  writable->flushing = true;
  while (writable->queued > 0 && !writable->writing) {
    start(writable, writable_dequeue(writable));
  }
  writable->flushing = false;
  // END SOLUTION
}

// Tells the producer that `count` writes are done.
void writable_settle(struct writable *writable, js_value callback,
                     size_t count) {
  // BEGIN SOLUTION: 'drain' comes before the callbacks.
  if (writable->need_drain && writable->length == 0 && !writable->ending &&
      !writable->stream->destroyed) {
    writable->need_drain = false;
    stream_emit(writable->stream, "drain");
  }
  for (size_t i = 0; i < count; i++) {
    writable_call_back(writable, callback);
  }
  writable_try_finish(writable);
  // END SOLUTION
}

// The producer has no more.
void writable_end(struct writable *writable) {
  // BEGIN SOLUTION: writes may still be waiting.
  writable->ending = true;
  writable_try_finish(writable);
  // END SOLUTION
}

// Is finishing all that there is left to do?
bool writable_may_finish(const struct writable *writable) {
  // BEGIN SOLUTION: a write of size 0 is still a write.
  const struct stream *stream = writable->stream;
  bool is_idle =
      !writable->writing && !writable->flushing && writable->queued == 0;
  bool is_sound = stream->constructed && !stream->errored && !stream->destroyed;
  return writable->ending && !writable->finished && is_idle && is_sound;
  // END SOLUTION
}

// Takes the next step towards 'finish', if one is due.
void writable_try_finish(struct writable *writable) {
  // BEGIN SOLUTION: this is called many times.
  if (!writable_may_finish(writable)) {
    return;
  }
  if (!writable->final_called) {
    writable->final_called = true;
    writable_call_final(writable);
  }
  if (writable->pending_callbacks == 0) {
    writable_finish_later(writable);
  }
  // END SOLUTION
}

// Everything has been written.
void writable_finish(struct writable *writable) {
  // BEGIN SOLUTION: tell everyone, in the header's order.
  writable->finished = true;
  writable_call_end_callbacks(writable);
  stream_emit(writable->stream, "finish");
  writable_after_finish(writable);
  // END SOLUTION
}
