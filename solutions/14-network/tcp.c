// Exercise tcp: a socket as a duplex stream (about 80 lines).
// The contract is in exercises/runtime/modules/tcp.h.
// Check: ./loopbook check tcp    Stuck: ./loopbook hint tcp
#include "tcp.h"

#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: uv_close() takes a callback.
static void on_close(uv_handle_t *handle) {
  struct tcp *tcp = tcp_of(handle);
  tcp_closed(tcp);
  task_free(&tcp->task);
}
// END SOLUTION

// Closes the socket. Write this one first: every check ends by calling it.
void tcp_close(struct tcp *tcp) {
  // BEGIN SOLUTION: libuv needs the handle's memory for a while yet.
  uv_close(&tcp->handle, on_close);
  // END SOLUTION
}

// BEGIN SOLUTION: uv_read_start() takes two callbacks.
// Bytes are copied out before the next read, so all sockets can share this.
static void lend_room(uv_handle_t *handle, size_t suggested, uv_buf_t *room) {
  static char shared[TCP_READ_SIZE];
  *room = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *room) {
  struct tcp *tcp = tcp_of(stream);
  if (size == UV_EOF) {
    tcp_push_end(tcp);
  } else if (size < 0) {
    tcp_fail(tcp, (int)size);
  } else if (size > 0 && !tcp_push(tcp, room->base, (size_t)size)) {
    uv_read_stop(stream);
  }
}
// END SOLUTION

// Starts reading, unless it is reading already. Returns 0 or an error.
int tcp_read(struct tcp *tcp) {
  // BEGIN SOLUTION: to libuv, starting twice is the error UV_EALREADY.
  int status = uv_read_start(&tcp->stream, lend_room, on_read);
  return status == UV_EALREADY ? 0 : status;
  // END SOLUTION
}

// BEGIN SOLUTION: a queued write needs a request, its bytes and a callback.
struct write {
  uv_write_t request;
  tcp_done done;
  void *context;
  char bytes[];
};

static void on_write(uv_write_t *request, int status) {
  struct write *write = CONTAINER_OF(request, struct write, request);
  write->done(write->context, status);
  free(write);
}

// Copies all but the first `skip` bytes of the parts.
static void copy_rest(char *to, const uv_buf_t parts[], size_t count,
                      size_t skip) {
  for (size_t i = 0; i < count; i++) {
    size_t gone = skip < parts[i].len ? skip : parts[i].len;
    memcpy(to, parts[i].base + gone, parts[i].len - gone);
    to += parts[i].len - gone;
    skip -= gone;
  }
}
// END SOLUTION

// Returns TCP_SENT, TCP_QUEUED or an error.
int tcp_write(struct tcp *tcp, const uv_buf_t parts[], size_t count,
              tcp_done done, void *context) {
  // BEGIN SOLUTION: uv_try_write() first, then uv_write() for what is left.
  int taken = uv_try_write(&tcp->stream, parts, (unsigned)count);
  if (taken == UV_EAGAIN) {
    taken = 0;
  }
  if (taken < 0) {
    return taken;
  }
  size_t total = 0;
  for (size_t i = 0; i < count; i++) {
    total += parts[i].len;
  }
  size_t left = total - (size_t)taken;
  if (left == 0) {
    return TCP_SENT;
  }

  struct write *write = memory_resize(NULL, 1, sizeof *write + left);
  write->done = done;
  write->context = context;
  copy_rest(write->bytes, parts, count, (size_t)taken);
  uv_buf_t rest = {.base = write->bytes, .len = left};
  int status = uv_write(&write->request, &tcp->stream, &rest, 1, on_write);
  if (status < 0) {
    free(write);
    return status;
  }
  return TCP_QUEUED;
  // END SOLUTION
}

// BEGIN SOLUTION: uv_shutdown() takes a callback.
static void on_shutdown(uv_shutdown_t *request, int status) {
  tcp_finished(tcp_of(request->handle));
  free(request);
}
// END SOLUTION

// Ends the writing side. Returns 0 or an error.
int tcp_shutdown(struct tcp *tcp) {
  // BEGIN SOLUTION: a request that libuv refuses gets no callback.
  uv_shutdown_t *request = memory_zeroed(sizeof *request);
  int status = uv_shutdown(request, &tcp->stream, on_shutdown);
  if (status < 0) {
    free(request);
  }
  return status;
  // END SOLUTION
}
