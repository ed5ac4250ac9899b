// Each decision is a question with a name, and a read is two halves.
#include "readable.h"

static bool is_empty(const struct readable *r) {
  return r->length == 0;
}

static bool is_flowing(const struct readable *r) {
  return r->flow == FLOW_FLOWING;
}

static bool must_buffer(const struct readable *r) {
  return r->sync || !is_empty(r) || !r->data_listening || !is_flowing(r);
}

void readable_push(struct readable *r, struct chunk chunk) {
  if (!must_buffer(r)) {
    readable_emit_data(r, chunk.value);
    readable_top_up_later(r);
    return;
  }
  bool is_awaited = r->need_readable;
  readable_buffer_add(r, chunk);
  if (is_awaited) {
    readable_announce_later(r);
  }
  readable_top_up_later(r);
}

bool readable_wants_more(const struct readable *r) {
  size_t limit = r->high_water_mark > 0 ? r->high_water_mark : 1;
  return r->ended ? false : r->length < limit;
}

void readable_push_end(struct readable *r) {
  r->ended = true;
  (r->sync ? readable_announce_later : readable_announce_now)(r);
}

static void end_step(struct readable *r) {
  readable_emit_end(r);
}

static js_value hand_over(struct readable *r, size_t share, size_t wanted) {
  js_value value = NULL;
  if (share == 0) {
    r->need_readable |= r->length <= r->high_water_mark;
  } else {
    value = readable_buffer_take(r, share);
  }
  if (is_empty(r)) {
    if (!r->ended) {
      r->need_readable = true;
    } else if (share != wanted) {
      readable_later(r, end_step);
    }
  }
  if (share != 0) {
    readable_emit_data(r, value);
  }
  return value;
}

js_value readable_read(struct readable *r, size_t wanted) {
  size_t share = readable_share(r, wanted);
  if (r->ended && is_empty(r)) {
    readable_later(r, end_step);
    return NULL;
  }
  if (r->ended) {
    return share == 0 ? NULL : hand_over(r, share, wanted);
  }
  bool has_plenty = !is_empty(r) && r->length >= share + r->high_water_mark;
  if (has_plenty && !r->need_readable) {
    return hand_over(r, share, wanted);
  }
  bool has_answered = readable_ask_source(r);
  return hand_over(r, has_answered ? readable_share(r, wanted) : share, wanted);
}

void readable_emit_end(struct readable *r) {
  bool is_sound = !r->stream->errored && !r->stream->close_emitted;
  if (is_sound && is_empty(r) && !r->end_emitted) {
    r->end_emitted = true;
    stream_emit(r->stream, "end");
    readable_after_end(r);
  }
}

void readable_pause(struct readable *r) {
  enum flow before = r->flow;
  r->flow = FLOW_PAUSED;
  if (before != FLOW_PAUSED) {
    stream_emit(r->stream, "pause");
  }
}

static void nudge(struct readable *r) {
  if (!r->reading) {
    readable_pull(r, 0);
  }
}

static void resume_step(struct readable *r) {
  nudge(r);
  r->resume_scheduled = false;
  stream_emit(r->stream, "resume");
  readable_flow(r);
  if (is_flowing(r)) {
    nudge(r);
  }
}

void readable_resume(struct readable *r) {
  if (!is_flowing(r)) {
    if (!r->resume_scheduled) {
      readable_later(r, resume_step);
    }
    r->resume_scheduled = true;
    r->flow = r->readable_listening ? FLOW_PAUSED : FLOW_FLOWING;
  }
}

void readable_flow(struct readable *r) {
  for (bool has_more = true; has_more && is_flowing(r);) {
    has_more = readable_pull(r, READABLE_ANY);
  }
}
