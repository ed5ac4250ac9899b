// Exercise tcp: a socket as a duplex stream (about 80 lines).
// The contract is in exercises/runtime/modules/tcp.h.
// Check: ./loopbook check tcp    Stuck: ./loopbook hint tcp
#include "tcp.h"

#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "memory.h"

// TODO: uv_close() takes a callback.

// Closes the socket. Write this one first: every check ends by calling it.
void tcp_close(struct tcp *tcp) {
  // TODO: libuv needs the handle's memory for a while yet.
  NOT_STARTED();
}

// TODO: uv_read_start() takes two callbacks.

// Starts reading, unless it is reading already. Returns 0 or an error.
int tcp_read(struct tcp *tcp) {
  // TODO: to libuv, starting twice is the error UV_EALREADY.
  NOT_STARTED();
}

// TODO: a queued write needs a request, its bytes and a callback.

// Returns TCP_SENT, TCP_QUEUED or an error.
int tcp_write(struct tcp *tcp, const uv_buf_t parts[], size_t count,
              tcp_done done, void *context) {
  // TODO: uv_try_write() first, then uv_write() for what is left.
  NOT_STARTED();
}

// TODO: uv_shutdown() takes a callback.

// Ends the writing side. Returns 0 or an error.
int tcp_shutdown(struct tcp *tcp) {
  // TODO: a request that libuv refuses gets no callback.
  NOT_STARTED();
}
