// Exercise readable: push, read, pause and end (about 80 lines).
// The contract is in exercises/runtime/modules/readable.h.
// Check: ./loopbook check readable    Stuck: ./loopbook hint readable
#include "readable.h"

#include "exercise.h"

// Takes a chunk from the source.
void readable_push(struct readable *readable, struct chunk chunk) {
  // BEGIN SOLUTION: send it straight out, or buffer it.
  if (readable->flow == FLOW_FLOWING && readable->data_listening &&
      readable->length == 0 && !readable->sync) {
    readable_emit_data(readable, chunk.value);
  } else {
    readable_buffer_add(readable, chunk);
    if (readable->need_readable) {
      readable_announce_later(readable);
    }
  }
  readable_top_up_later(readable);
  // END SOLUTION
}

// Should the source go on pushing?
bool readable_wants_more(const struct readable *readable) {
  // BEGIN SOLUTION: a high-water mark may be 0.
  return !readable->ended && (readable->length == 0 ||
                              readable->length < readable->high_water_mark);
  // END SOLUTION
}

// The source has no more.
void readable_push_end(struct readable *readable) {
  // BEGIN SOLUTION: this is not yet the time for 'end'.
  readable->ended = true;
  if (readable->sync) {
    readable_announce_later(readable);
  } else {
    readable_announce_now(readable);
  }
  // END SOLUTION
}

// Gives the consumer a chunk, or NULL.
js_value readable_read(struct readable *readable, size_t wanted) {
  // BEGIN SOLUTION: the header has the six steps.
  size_t share = readable_share(readable, wanted);
  if (readable->ended && share == 0) {
    if (readable->length == 0) {
      readable_later(readable, readable_emit_end);
    }
    return NULL;
  }

  bool runs_low = readable->length == 0 ||
                  readable->length - share < readable->high_water_mark;
  if ((readable->need_readable || runs_low) && readable_ask_source(readable)) {
    share = readable_share(readable, wanted);
  }

  js_value taken = share > 0 ? readable_buffer_take(readable, share) : NULL;
  if (taken == NULL && readable->length <= readable->high_water_mark) {
    readable->need_readable = true;
  }
  if (readable->length == 0 && !readable->ended) {
    readable->need_readable = true;
  }
  if (readable->length == 0 && readable->ended && share != wanted) {
    readable_later(readable, readable_emit_end);
  }
  if (taken != NULL) {
    readable_emit_data(readable, taken);
  }
  return taken;
  // END SOLUTION
}

// Emits 'end', if that is still the right thing to do.
void readable_emit_end(struct readable *readable) {
  // BEGIN SOLUTION: much may have happened since this tick was queued.
  struct stream *stream = readable->stream;
  if (readable->end_emitted || readable->length > 0 || stream->errored ||
      stream->close_emitted) {
    return;
  }
  readable->end_emitted = true;
  stream_emit(stream, "end");
  readable_after_end(readable);
  // END SOLUTION
}

// Stops the flow.
void readable_pause(struct readable *readable) {
  // BEGIN SOLUTION: it may be paused already.
  if (readable->flow != FLOW_PAUSED) {
    readable->flow = FLOW_PAUSED;
    stream_emit(readable->stream, "pause");
  }
  // END SOLUTION
}

// BEGIN SOLUTION: write the step that readable_resume() leaves for a tick.
static void start_flowing(struct readable *readable) {
  if (!readable->reading) {
    readable_pull(readable, 0);
  }
  readable->resume_scheduled = false;
  stream_emit(readable->stream, "resume");
  readable_flow(readable);
  if (readable->flow == FLOW_FLOWING && !readable->reading) {
    readable_pull(readable, 0);
  }
}
// END SOLUTION

// Starts the flow, on a tick.
void readable_resume(struct readable *readable) {
  // BEGIN SOLUTION: emit nothing yet.
  if (readable->flow == FLOW_FLOWING) {
    return;
  }
  readable->flow = readable->readable_listening ? FLOW_PAUSED : FLOW_FLOWING;
  if (!readable->resume_scheduled) {
    readable->resume_scheduled = true;
    readable_later(readable, start_flowing);
  }
  // END SOLUTION
}

// Empties the buffer into the 'data' listeners.
void readable_flow(struct readable *readable) {
  // BEGIN SOLUTION: any listener may pause the stream.
  while (readable->flow == FLOW_FLOWING &&
         readable_pull(readable, READABLE_ANY)) {
  }
  // END SOLUTION
}
