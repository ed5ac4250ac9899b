// The ways into a readable stream, and Node's corner cases around them.
#include "readable.h"
#include "stream_shell.h"

static js_value object_of(const struct readable *readable) {
  return readable->stream->object;
}

static bool is_broken(const struct readable *readable) {
  return readable->stream->destroyed || readable->stream->errored;
}

static void run_step(struct stream *stream, js_value number) {
  ((readable_step)shell_code_of(number))(stream->readable);
}

void readable_later(struct readable *readable, readable_step step) {
  stream_later(readable->stream, run_step, shell_number_of((shell_code)step));
}

void readable_buffer_add(struct readable *readable, struct chunk chunk) {
  SHELL_DO(object_of(readable), "addChunk", chunk.value,
           js_boolean(chunk.is_put_back));
}

js_value readable_buffer_take(struct readable *readable, size_t size) {
  return SHELL_GET(object_of(readable), "takeChunk", js_number((double)size));
}

// region: share
size_t readable_share(const struct readable *readable, size_t wanted) {
  if (wanted == 0 || readable->length == 0) {
    return 0;
  }
  if (readable->object_mode) {
    return 1;
  }
  if (wanted == READABLE_ANY) {
    // A flowing stream gives chunks as they came, and so copies nothing.
    return readable->flow == FLOW_FLOWING ? readable->first_size
                                          : readable->length;
  }
  if (wanted <= readable->length) {
    return wanted;
  }
  return readable->ended ? readable->length : 0;
}
// endregion: share

// region: ask-source
bool readable_ask_source(struct readable *readable) {
  if (readable->reading || readable->ended || is_broken(readable) ||
      !readable->stream->constructed) {
    return false;
  }
  readable->reading = true;
  readable->need_readable |= readable->length == 0;
  readable->sync = true;
  SHELL_DO(object_of(readable), "callRead");
  readable->sync = false;
  return !readable->reading;
}
// endregion: ask-source

bool readable_pull(struct readable *readable, size_t wanted) {
  return SHELL_DO(object_of(readable), "pull",
                  wanted == READABLE_ANY ? NULL : js_number((double)wanted));
}

void readable_emit_data(struct readable *readable, js_value value) {
  if (!readable->stream->error_emitted && !readable->stream->close_emitted) {
    SHELL_DO(object_of(readable), "emitData", value);
  }
}

// region: announce
static void announce(struct readable *readable) {
  if (!is_broken(readable) && (readable->length > 0 || readable->ended)) {
    stream_emit(readable->stream, "readable");
    readable->emitted_readable = false;
  }
  if (readable->flow != FLOW_FLOWING && !readable->ended &&
      readable->length <= readable->high_water_mark) {
    readable->need_readable = true;
  }
  readable_flow(readable);
}

void readable_announce_later(struct readable *readable) {
  readable->need_readable = false;
  if (!readable->emitted_readable) {
    readable->emitted_readable = true;
    readable_later(readable, announce);
  }
}
// endregion: announce

void readable_announce_now(struct readable *readable) {
  readable->need_readable = false;
  readable->emitted_readable = true;
  announce(readable);
}

// region: top-up
static bool has_room(const struct readable *readable) {
  return readable->length < readable->high_water_mark ||
         (readable->flow == FLOW_FLOWING && readable->length == 0);
}

static void top_up(struct readable *readable) {
  while (!readable->reading && !readable->ended && has_room(readable)) {
    size_t length_before = readable->length;
    readable_pull(readable, 0);
    if (readable->length == length_before) {
      break; // The source has nothing yet. Its next push brings us back.
    }
  }
  readable->topping_up = false;
}

void readable_top_up_later(struct readable *readable) {
  if (!readable->topping_up && !readable->reading &&
      readable->stream->constructed) {
    readable->topping_up = true;
    readable_later(readable, top_up);
  }
}
// endregion: top-up

void readable_after_end(struct readable *readable) {
  SHELL_DO(object_of(readable), "afterEnd");
}

static void fail(struct readable *readable, const char *code) {
  stream_fail(readable->stream, stream_error(readable->stream, code), false);
}

bool readable_on_push(struct readable *readable, js_value value) {
  if (value != NULL && readable->ended) {
    fail(readable, "ERR_STREAM_PUSH_AFTER_EOF");
    return false;
  }
  if (value != NULL && is_broken(readable)) {
    return false;
  }
  readable->reading = false;
  if (value == NULL) {
    readable_top_up_later(readable);
  } else {
    readable_push(readable, (struct chunk){.value = value});
  }
  return readable_wants_more(readable);
}

bool readable_on_unshift(struct readable *readable, js_value value) {
  if (value != NULL) {
    if (readable->end_emitted) {
      fail(readable, "ERR_STREAM_UNSHIFT_AFTER_END_EVENT");
    } else if (is_broken(readable)) {
      return false;
    } else {
      readable_push(readable, (struct chunk){value, .is_put_back = true});
    }
  }
  return readable_wants_more(readable);
}

void readable_on_push_null(struct readable *readable) {
  readable->reading = false;
  if (!readable->ended) {
    readable_push_end(readable);
  }
}

js_value readable_on_read(struct readable *readable, size_t wanted) {
  if (wanted != 0) {
    readable->emitted_readable = false;
    return readable_read(readable, wanted);
  }
  // read(0) is a nudge. If the source can add nothing, it goes to the consumer.
  bool is_full =
      readable->length > 0 && readable->length >= readable->high_water_mark;
  bool has_last_chunks = readable->length > 0 && readable->ended;
  if (readable->need_readable && (is_full || has_last_chunks)) {
    readable_announce_later(readable);
    return NULL;
  }
  return readable_read(readable, 0);
}

void readable_on_pause(struct readable *readable) {
  if (!readable->stream->destroyed) {
    readable_pause(readable);
    readable->was_paused = true;
    readable->was_resumed = false;
  }
}

void readable_on_resume(struct readable *readable) {
  if (!readable->stream->destroyed) {
    readable_resume(readable);
    readable->was_paused = false;
    readable->was_resumed = true;
  }
}

static void start_source(struct readable *readable) {
  readable_pull(readable, 0);
}

void readable_on_listen(struct readable *readable) {
  if (readable->end_emitted || readable->readable_listening) {
    return;
  }
  readable->readable_listening = true;
  readable->need_readable = true;
  readable->emitted_readable = false;
  readable->flow = FLOW_PAUSED;
  if (readable->length > 0) {
    readable_announce_later(readable);
  } else if (!readable->reading) {
    readable_later(readable, start_source);
  }
}

// The stream goes back to what it would have been without the listener.
static void review_flow(struct readable *readable) {
  readable->readable_listening =
      SHELL_DO(object_of(readable), "hasReadableListener");
  if (readable->resume_scheduled && readable->was_resumed) {
    readable->flow = FLOW_FLOWING;
  } else if (readable->data_listening) {
    SHELL_DO(object_of(readable), "resume");
  } else if (!readable->readable_listening) {
    readable->flow = FLOW_UNDECIDED;
  }
}

void readable_on_unlisten(struct readable *readable) {
  readable_later(readable, review_flow);
}
