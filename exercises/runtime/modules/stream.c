// The beginning and the end of a stream's life.
#include "stream.h"

#include "stream_shell.h"

void stream_emit(struct stream *stream, const char *event) {
  SHELL_DO(stream->object, "emit", js_string(event));
}

void stream_call_back(struct stream *stream, js_value callback,
                      js_value error) {
  SHELL_DO(stream->object, "callBack", callback, error);
}

void stream_call_back_later(struct stream *stream, js_value callback,
                            js_value error) {
  SHELL_DO(stream->object, "callBackLater", callback, error);
}

void stream_later(struct stream *stream, stream_step step, js_value value) {
  SHELL_DO(stream->object, "later", shell_number_of((shell_code)step), value);
}

js_value stream_error(struct stream *stream, const char *code) {
  return SHELL_GET(stream->object, "makeError", js_string(code));
}

void stream_note_error(struct stream *stream, js_value error) {
  if (error != NULL && !stream->errored) {
    SHELL_DO(stream->object, "keepError", error);
  }
}

static void emit_error(struct stream *stream, js_value error) {
  if (!stream->error_emitted) {
    stream->error_emitted = true;
    SHELL_DO(stream->object, "emit", js_string("error"), error);
  }
}

void stream_fail(struct stream *stream, js_value error, bool is_deferred) {
  if (stream->destroyed) {
    return;
  }
  if (stream->auto_destroy) {
    SHELL_DO(stream->object, "destroy", error);
  } else if (error != NULL) {
    stream_note_error(stream, error);
    if (is_deferred) {
      stream_later(stream, emit_error, error);
    } else {
      emit_error(stream, error);
    }
  }
}

bool stream_on_constructed(struct stream *stream, js_value error) {
  stream->constructed = true;
  if (stream->destroyed) {
    SHELL_DO(stream->object, "resumeDestroy", error);
    return false;
  }
  if (error != NULL) {
    stream_fail(stream, error, true);
  }
  return error == NULL;
}

// region: destroy
void stream_destroy(struct stream *stream, js_value error, js_value callback) {
  if (stream->destroyed) {
    stream_call_back(stream, callback, NULL);
    return;
  }
  stream_note_error(stream, error);
  stream->destroyed = true;
  if (stream->constructed) {
    SHELL_DO(stream->object, "callDestroy", callback, error);
  } else {
    // What _construct() is still opening cannot be closed yet.
    SHELL_DO(stream->object, "postponeDestroy", callback, error);
  }
}

static void emit_last_events(struct stream *stream, js_value error) {
  if (js_to_bool(error)) {
    emit_error(stream, error);
  }
  stream->close_emitted = true;
  if (stream->emit_close) {
    stream_emit(stream, "close");
  }
}

void stream_on_destroyed(struct stream *stream, js_value error,
                         js_value callback) {
  stream_note_error(stream, js_to_bool(error) ? error : NULL);
  stream->closed = true;
  stream_call_back(stream, callback, error);
  stream_later(stream, emit_last_events, error);
}
// endregion: destroy
