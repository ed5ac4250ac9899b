// Exercise tcp: a socket as a duplex stream. Loop thread only.
//
// Given code makes, connects and accepts sockets, and calls the four functions
// of the contract. None of the four may wait, and none may call JavaScript or
// a `done` before it returns. After tcp_close(), none is called again.
#pragma once

#include <uv.h>

#include "task.h"

// region: socket
// A TCP or Unix socket. As a uv_stream_t, they are alike.
struct tcp {
  struct task task; // task_free() on this frees the whole struct.
  union {
    uv_handle_t handle; // Its `data` is yours, and is NULL at first.
    uv_stream_t stream;
    uv_tcp_t as_tcp;
    uv_pipe_t as_pipe;
  };
};

// The socket that a uv_handle_t or a uv_stream_t is part of.
static inline struct tcp *tcp_of(void *handle) {
  return CONTAINER_OF(handle, struct tcp, handle);
}
// endregion: socket

// region: contract-read
enum { TCP_READ_SIZE = 64 * 1024 };

// The program wants bytes. Starts reading, unless it is reading already, and
// returns 0 or libuv's error. Each read has room for TCP_READ_SIZE bytes.
//
// Pass what arrives to tcp_push(), and when that returns false, stop reading
// until this is called again. Pass the end of the input to tcp_push_end(), and
// any other error to tcp_fail(); neither closes the socket. A read of 0 bytes
// is not the end, and is passed to nobody.
int tcp_read(struct tcp *tcp);
// endregion: contract-read

// region: contract-write
enum { TCP_SENT = 0, TCP_QUEUED = 1 };
typedef void (*tcp_done)(void *context, int status);

// Sends `count` parts (at least one, and none empty) in order, after all that
// was written before. The array and the bytes are lent only until this returns.
//
// Offers them to the kernel at once. If it takes them all, returns TCP_SENT;
// if the write fails, returns libuv's error. If it takes some or none, queues
// the rest and returns TCP_QUEUED. Then, and only then, done(context, status)
// is called once, with libuv's status, when the rest has gone or has failed
// to. Any number of writes may be queued.
int tcp_write(struct tcp *tcp, const uv_buf_t parts[], size_t count,
              tcp_done done, void *context);
// endregion: contract-write

// region: contract-end
// There is no more to write. Tells the peer so, after the queued writes, and
// leaves the reading side as it is. Returns libuv's error; or else returns 0,
// and calls tcp_finished() once that is over, whether or not it worked.
int tcp_shutdown(struct tcp *tcp);

// Closes the socket now, whatever is under way. In the close phase, calls
// tcp_closed() and then frees the socket. Listening sockets end here too.
void tcp_close(struct tcp *tcp);
// endregion: contract-end

// region: given
// Given. Each calls JavaScript and then drains, so by the time it returns, the
// program may have called any of your functions, on any socket.

// Copies the bytes to the readable side. Returns whether it wants more.
bool tcp_push(struct tcp *tcp, const char *bytes, size_t size);
void tcp_push_end(struct tcp *tcp);
void tcp_fail(struct tcp *tcp, int status);
void tcp_finished(struct tcp *tcp);
void tcp_closed(struct tcp *tcp);
// endregion: given

// Given. The socket whose task has this id, or NULL once tcp_close() has been
// called on it.
struct tcp *tcp_find(uint64_t id);
