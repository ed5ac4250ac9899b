// A buffer for each read, state in the handle's `data`, and every write joined
// into one block before it is tried.
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "tcp.h"

struct state {
  bool is_reading;
  bool is_shut;
  uv_shutdown_t shutdown;
};

struct pending {
  char *block;
  tcp_done done;
  void *context;
};

static struct state *state_of(struct tcp *tcp) {
  if (tcp->handle.data == NULL) {
    tcp->handle.data = memory_zeroed(sizeof(struct state));
  }
  return tcp->handle.data;
}

static void closed(uv_handle_t *handle) {
  free(handle->data);
  tcp_closed(tcp_of(handle));
  task_free(&tcp_of(handle)->task);
}

void tcp_close(struct tcp *tcp) {
  uv_read_stop(&tcp->stream);
  uv_close(&tcp->handle, closed);
}

static void allocate(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
  *buffer = (uv_buf_t){malloc(TCP_READ_SIZE), TCP_READ_SIZE};
}

static void arrived(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
  struct tcp *tcp = tcp_of(stream);
  if (size < 0 || (size > 0 && !tcp_push(tcp, buffer->base, (size_t)size))) {
    state_of(tcp)->is_reading = false;
    uv_read_stop(stream);
  }
  free(buffer->base);
  if (size == UV_EOF) {
    tcp_push_end(tcp);
  } else if (size < 0) {
    tcp_fail(tcp, (int)size);
  }
}

int tcp_read(struct tcp *tcp) {
  if (state_of(tcp)->is_reading) {
    return 0;
  }
  int status = uv_read_start(&tcp->stream, allocate, arrived);
  state_of(tcp)->is_reading = status == 0;
  return status;
}

static void written(uv_write_t *request, int status) {
  struct pending pending = *(struct pending *)request->data;
  free(request->data);
  free(request);
  free(pending.block);
  pending.done(pending.context, status);
}

int tcp_write(struct tcp *tcp, const uv_buf_t parts[], size_t count,
              tcp_done done, void *context) {
  uv_buf_t all = {0};
  for (size_t i = 0; i < count; i++) {
    all.base = memory_resize(all.base, all.len + parts[i].len, 1);
    memcpy(all.base + all.len, parts[i].base, parts[i].len);
    all.len += parts[i].len;
  }
  int sent = uv_try_write(&tcp->stream, &all, 1);
  if (sent == (int)all.len || (sent < 0 && sent != UV_EAGAIN)) {
    free(all.base);
    return sent < 0 ? sent : TCP_SENT;
  }
  size_t skip = sent < 0 ? 0 : (size_t)sent;
  struct pending *pending = memory_zeroed(sizeof *pending);
  *pending = (struct pending){all.base, done, context};
  uv_write_t *request = memory_zeroed(sizeof *request);
  request->data = pending;
  uv_buf_t rest = {all.base + skip, all.len - skip};
  int status = uv_write(request, &tcp->stream, &rest, 1, written);
  if (status < 0) {
    free(all.base);
    free(pending);
    free(request);
  }
  return status < 0 ? status : TCP_QUEUED;
}

static void shut(uv_shutdown_t *request, int status) {
  tcp_finished(tcp_of(request->handle));
}

int tcp_shutdown(struct tcp *tcp) {
  struct state *state = state_of(tcp);
  if (state->is_shut) {
    return UV_ENOTCONN;
  }
  int status = uv_shutdown(&state->shutdown, &tcp->stream, shut);
  state->is_shut = status == 0;
  return status;
}
