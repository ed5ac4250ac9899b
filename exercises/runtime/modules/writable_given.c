// The ways into a writable stream, its failures, and Node's corner cases.
#include "stream_shell.h"
#include "writable.h"

static js_value object_of(const struct writable *writable) {
  return writable->stream->object;
}

void writable_enqueue(struct writable *writable, struct write write) {
  writable->queued++;
  SHELL_DO(object_of(writable), "enqueue", write.request);
}

struct write writable_dequeue(struct writable *writable) {
  js_value request = SHELL_GET(object_of(writable), "dequeue");
  return (struct write){request, writable->dequeued_size};
}

// region: call-sink
void writable_call_sink(struct writable *writable, struct write write) {
  writable->sync = true;
  SHELL_DO(object_of(writable), "callSink", write.request);
  writable->sync = false;
}
// endregion: call-sink

void writable_call_back(struct writable *writable, js_value callback) {
  writable->pending_callbacks--;
  if (js_is_function(callback)) {
    stream_call_back(writable->stream, callback, js_null());
  }
}

// Tells every write and every end() that is still waiting that it has failed.
// While the sink has a write they go on waiting, so that callbacks keep order.
static void abandon_queue(struct stream *stream, js_value unused) {
  if (!stream->writable->writing) {
    SHELL_DO(stream->object, "abandonQueue");
  }
}

static void settle(struct writable *writable, js_value callback, size_t count) {
  writable->settle_scheduled = false;
  writable_settle(writable, callback, count);
  if (writable->stream->destroyed) {
    abandon_queue(writable->stream, NULL);
  }
}

void writable_settle_now(struct writable *writable, js_value callback) {
  settle(writable, callback, 1);
}

static void settle_without_callback(struct stream *stream, js_value unused) {
  settle(stream->writable, js_undefined(), 1);
}

static void settle_run(struct stream *stream, js_value run) {
  js_value count = SHELL_GET(stream->object, "closeRun", run);
  settle(stream->writable, js_get(run, "callback"),
         (size_t)js_to_number(count));
}

void writable_settle_later(struct writable *writable, js_value callback) {
  if (js_is_function(callback)) {
    // A run of writes with one callback shares one tick.
    js_value run = SHELL_GET(object_of(writable), "joinRun", callback);
    if (js_is_object(run)) {
      writable->settle_scheduled = true;
      stream_later(writable->stream, settle_run, run);
    }
    return;
  }
  // Node spends a tick in object mode even when there is nothing to tell.
  bool needs_tick =
      writable->object_mode || (writable->need_drain && writable->length == 0);
  if (needs_tick && !writable->settle_scheduled) {
    writable->settle_scheduled = true;
    stream_later(writable->stream, settle_without_callback, NULL);
  } else {
    writable->pending_callbacks--;
    writable_try_finish(writable);
  }
}

static void report_failed_write(struct stream *stream, js_value failure) {
  js_value error = js_get_index(failure, 1);
  stream->writable->pending_callbacks--;
  stream_call_back(stream, js_get_index(failure, 0), error);
  abandon_queue(stream, NULL);
  stream_fail(stream, error, false);
}

// region: write-failed
static void fail_write(struct writable *writable, js_value callback,
                       js_value error) {
  writable->writing = false;
  writable->length -= writable->writing_size;
  stream_note_error(writable->stream, error);
  js_value failure = js_array(2, (js_value[]){callback, error});
  if (writable->sync) {
    stream_later(writable->stream, report_failed_write, failure);
  } else {
    report_failed_write(writable->stream, failure);
  }
}
// endregion: write-failed

static void fail_second_callback(struct stream *stream, js_value error) {
  stream_fail(stream,
              error != NULL ? error
                            : stream_error(stream, "ERR_MULTIPLE_CALLBACK"),
              false);
}

void writable_on_written(struct writable *writable, js_value callback,
                         js_value error) {
  if (!writable->writing) {
    fail_second_callback(writable->stream, NULL);
  } else if (error != NULL) {
    fail_write(writable, callback, error);
  } else {
    writable_written(writable, callback, writable->sync);
  }
}

bool writable_on_write(struct writable *writable, struct write write) {
  writable->pending_callbacks++;
  return writable_write(writable, write) && !writable->stream->destroyed &&
         !writable->stream->errored;
}

void writable_on_uncork(struct writable *writable) {
  if (writable->corked > 0) {
    writable->corked--;
    writable_flush(writable);
  }
}

void writable_on_destroy(struct writable *writable) {
  if (!writable->stream->destroyed) {
    stream_later(writable->stream, abandon_queue, NULL);
  }
}

static void prefinish(struct writable *writable) {
  writable->prefinished = true;
  stream_emit(writable->stream, "prefinish");
}

void writable_call_final(struct writable *writable) {
  if (!SHELL_DO(object_of(writable), "hasFinal")) {
    prefinish(writable);
    return;
  }
  writable->pending_callbacks++;
  writable->sync = true;
  SHELL_DO(object_of(writable), "callFinal");
  writable->sync = false;
}

static void finish(struct stream *stream, js_value unused) {
  stream->writable->pending_callbacks--;
  writable_finish(stream->writable);
}

void writable_on_final(struct writable *writable, js_value error) {
  if (writable->prefinished) {
    fail_second_callback(writable->stream, error);
    return;
  }
  writable->pending_callbacks--;
  if (error != NULL) {
    SHELL_DO(object_of(writable), "callEndCallbacks", error);
    stream_fail(writable->stream, error, writable->sync);
  } else if (writable_may_finish(writable)) {
    prefinish(writable);
    writable->pending_callbacks++;
    stream_later(writable->stream, finish, NULL);
  }
}

static void finish_if_still_due(struct stream *stream, js_value unused) {
  stream->writable->pending_callbacks--;
  if (writable_may_finish(stream->writable)) {
    writable_finish(stream->writable);
  }
}

void writable_finish_later(struct writable *writable) {
  writable->pending_callbacks++;
  if (writable->is_starting) {
    finish_if_still_due(writable->stream, NULL);
  } else {
    stream_later(writable->stream, finish_if_still_due, NULL);
  }
}

// This runs on a tick of its own, so finishing need not wait for another.
void writable_on_constructed(struct writable *writable) {
  writable_flush(writable);
  writable->is_starting = true;
  writable_try_finish(writable);
  writable->is_starting = false;
}

void writable_call_end_callbacks(struct writable *writable) {
  SHELL_DO(object_of(writable), "callEndCallbacks", js_null());
}

void writable_after_finish(struct writable *writable) {
  SHELL_DO(object_of(writable), "afterFinish");
}
