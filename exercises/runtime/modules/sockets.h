// What given code knows about a socket, beyond tcp.h. Loop thread only.
#pragma once

#include "tcp.h"

// What a socket's JavaScript is told. js/internal/net/handle.js agrees.
enum socket_event {
  SOCKET_DATA,       // With an ArrayBuffer.
  SOCKET_END,        // With 0, or the error that ended the reading.
  SOCKET_WRITTEN,    // With a status, for the oldest queued write.
  SOCKET_FINISHED,   // The shutdown is over.
  SOCKET_CONNECTED,  // With a status.
  SOCKET_CONNECTION, // With a status: a client waits to be accepted.
  SOCKET_CLOSED,
};

// Takes a socket's bytes in C, so that no Buffer is made. The end of the input
// and errors still go to JavaScript.
struct socket_reader {
  // The bytes are lent until it returns. No scope is open. It may call
  // JavaScript, through socket_call(), and that may close the socket or change
  // its reader; but the socket is not freed before the close phase.
  void (*on_bytes)(struct socket_reader *reader, struct tcp *tcp,
                   const char *bytes, size_t size);
  // The socket has closed, and will not use this reader again. May be NULL.
  void (*on_closed)(struct socket_reader *reader);
};

struct socket {
  struct tcp tcp;
  struct socket_reader *reader; // NULL sends the bytes to JavaScript.
  bool wants_bytes;             // If false, reading stops after the next chunk.
  uint64_t bytes_read;
  uint64_t bytes_written;
};

static inline struct socket *socket_of(struct tcp *tcp) {
  return CONTAINER_OF(tcp, struct socket, tcp);
}

// The runner of every socket, which takes an event and its value.
void sockets_set_runner(js_value runner);

// Makes a Unix or a TCP socket, whose events go to `target`.
struct tcp *socket_new(js_value target, bool is_unix);

// Calls the runner with `arguments`, then drains. The caller opens the scope.
void socket_call(struct tcp *tcp, size_t count, const js_value arguments[]);

// Tells JavaScript of an event whose value is a number.
void socket_emit(struct tcp *tcp, enum socket_event event, int status);

// tcp_write(), with a SOCKET_WRITTEN event to follow if it is queued.
int socket_write(struct tcp *tcp, const uv_buf_t parts[], size_t count);

void socket_close(struct tcp *tcp);

// The program is over. Closes what is open, and calls JavaScript no more.
void sockets_close(void);
