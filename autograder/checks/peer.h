// For contracts: a socket of the runtime's, whose other end the test holds.
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include "host/contract.h"
#include "sockets.h"

static int peer = -1; // The other end. It never waits.

// The socket's events become notes. The kernel holds only a few kilobytes of
// what is written to it.
static inline struct tcp *peer_connect(void) {
  sockets_set_runner(
      contract_js("(event, value) => note(["
                  "  () => value.byteLength > 9 || !value.byteLength"
                  "    ? `push(${value.byteLength} bytes)`"
                  "    : `push(${Buffer.from(value)})`,"
                  "  () => value ? `fail(${value})` : 'push_end',"
                  "  () => 'written', () => 'finished', 0, 0, () => 'closed',"
                  "][event]().replace('-104', 'ECONNRESET'))"));
  int ends[2];
  int room = 4096;
  ck_assert(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
  ck_assert(setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &room, sizeof room) ==
            0);
  struct tcp *tcp = socket_new(js_object(), true);
  ck_assert(uv_pipe_open(&tcp->as_pipe, ends[0]) == 0);
  socket_of(tcp)->wants_bytes = true;
  peer = ends[1];
  return tcp;
}

static inline void turn(void) {
  uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

// The byte at `offset` in all that the tests send. No short stretch repeats.
static inline char pattern_at(size_t offset) {
  return (char)((offset * 7) + (offset / 251));
}

// The peer reads what has arrived, which should be the pattern from `offset`
// on. Returns the offset that it reached.
static inline size_t peer_take(size_t offset) {
  char bytes[8192];
  ssize_t size = 0;
  while ((size = recv(peer, bytes, sizeof bytes, MSG_DONTWAIT)) > 0) {
    for (ssize_t i = 0; i < size; i++, offset++) {
      expect(bytes[i] == pattern_at(offset),
             "The peer got the first %zu bytes as they should be, and then a "
             "wrong one.",
             offset);
    }
  }
  return offset;
}

static inline const char *status_name(int status) {
  return status < 0 ? uv_err_name(status) : status == 0 ? "0" : "above 0";
}
