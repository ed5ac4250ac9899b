// Everything that can stand in the way is a bit, and each step has its mask.
#include "writable.h"

enum obstacle {
  WRITING = 1 << 0,
  FLUSHING = 1 << 1,
  QUEUED = 1 << 2,
  CORKED = 1 << 3,
  UNBUILT = 1 << 4,
  ERRORED = 1 << 5,
  DESTROYED = 1 << 6,
  ENDING = 1 << 7,
  FINISHED = 1 << 8,
};

static bool any(const struct writable *w, int mask) {
  const struct stream *s = w->stream;
  int found = w->writing * WRITING | w->flushing * FLUSHING |
              (w->queued != 0) * QUEUED | (w->corked != 0) * CORKED |
              !s->constructed * UNBUILT | s->errored * ERRORED |
              s->destroyed * DESTROYED | w->ending * ENDING |
              w->finished * FINISHED;
  return (found & mask) != 0;
}

static void hand_to_sink(struct writable *w, struct write write) {
  w->writing_size = write.size;
  w->writing = true;
  writable_call_sink(w, write);
}

bool writable_write(struct writable *w, struct write write) {
  bool must_wait = any(w, WRITING | CORKED | ERRORED | UNBUILT);
  w->length += write.size;
  (must_wait ? writable_enqueue : hand_to_sink)(w, write);
  bool is_full = w->length != 0 && w->length >= w->high_water_mark;
  w->need_drain |= is_full;
  return !is_full;
}

void writable_written(struct writable *w, js_value callback, bool was_sync) {
  w->length -= w->writing_size;
  w->writing_size = 0;
  w->writing = false;
  if (any(w, QUEUED)) {
    writable_flush(w);
  }
  (was_sync ? writable_settle_later : writable_settle_now)(w, callback);
}

void writable_flush(struct writable *w) {
  if (any(w, QUEUED) &&
      !any(w, WRITING | FLUSHING | CORKED | DESTROYED | UNBUILT)) {
    w->flushing = true;
    do {
      hand_to_sink(w, writable_dequeue(w));
    } while (any(w, QUEUED) && !any(w, WRITING));
    w->flushing = false;
  }
}

void writable_settle(struct writable *w, js_value callback, size_t count) {
  if (w->length == 0 && w->need_drain && !any(w, ENDING | DESTROYED)) {
    w->need_drain = false;
    stream_emit(w->stream, "drain");
  }
  while (count-- > 0) {
    writable_call_back(w, callback);
  }
  if (w->ending) {
    writable_try_finish(w);
  }
}

void writable_end(struct writable *w) {
  w->ending = true;
  writable_try_finish(w);
}

bool writable_may_finish(const struct writable *w) {
  return w->ending && !any(w, ~(ENDING | CORKED));
}

void writable_try_finish(struct writable *w) {
  bool is_due = writable_may_finish(w);
  if (is_due && !w->final_called) {
    w->final_called = true;
    writable_call_final(w);
  }
  if (is_due && w->pending_callbacks == 0) {
    writable_finish_later(w);
  }
}

void writable_finish(struct writable *w) {
  w->finished = true;
  writable_call_end_callbacks(w);
  stream_emit(w->stream, "finish");
  writable_after_finish(w);
}
