// Sockets' way into JavaScript, and the list of those that are open.
#include <stdlib.h>
#include <string.h>

#include "checkpoint.h"
#include "int_map.h"
#include "js_data.h"
#include "js_engine.h"
#include "memory.h"
#include "sockets.h"
#include "uncaught.h"

static struct task_kind kind = {.name = "socket"};
static struct int_map open_sockets;
static bool is_over;

void sockets_set_runner(js_value runner) {
  kind.runner = js_pin(runner);
}

struct tcp *socket_new(js_value target, bool is_unix) {
  struct tcp *tcp =
      (struct tcp *)task_new(&kind, sizeof(struct socket), target);
  if (is_unix) {
    uv_pipe_init(uv_default_loop(), &tcp->as_pipe, false);
  } else {
    uv_tcp_init(uv_default_loop(), &tcp->as_tcp);
  }
  int_map_put(&open_sockets, tcp->task.id, tcp);
  return tcp;
}

struct tcp *tcp_find(uint64_t id) {
  return int_map_get(&open_sockets, id);
}

static void call(struct tcp *tcp, size_t count, const js_value arguments[],
                 bool is_last) {
  if (is_over) {
    return;
  }
  checkpoint_enter();
  bool returned = task_invoke(&tcp->task, count, arguments);
  if (!is_last) {
    task_mark_waiting(&tcp->task);
  }
  if (!returned) {
    uncaught_raise_pending();
  }
  checkpoint_leave(returned);
}

void socket_call(struct tcp *tcp, size_t count, const js_value arguments[]) {
  call(tcp, count, arguments, false);
}

void socket_emit(struct tcp *tcp, enum socket_event event, int status) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_value arguments[] = {js_number(event), js_number(status)};
  call(tcp, 2, arguments, event == SOCKET_CLOSED);
  js_scope_close(&scope);
}

static void emit_data(struct tcp *tcp, const char *bytes, size_t size) {
  struct js_scope scope;
  js_scope_open(&scope);
  char *copy = memcpy(memory_resize(NULL, size + (size == 0), 1), bytes, size);
  js_value arguments[] = {js_number(SOCKET_DATA), js_adopt(copy, size)};
  socket_call(tcp, 2, arguments);
  js_scope_close(&scope);
}

bool tcp_push(struct tcp *tcp, const char *bytes, size_t size) {
  struct socket *socket = socket_of(tcp);
  socket->bytes_read += size;
  if (socket->reader != NULL) {
    socket->reader->on_bytes(socket->reader, tcp, bytes, size);
  } else {
    emit_data(tcp, bytes, size);
  }
  return socket->wants_bytes;
}

void tcp_push_end(struct tcp *tcp) {
  socket_emit(tcp, SOCKET_END, 0);
}

void tcp_fail(struct tcp *tcp, int status) {
  socket_emit(tcp, SOCKET_END, status);
}

void tcp_finished(struct tcp *tcp) {
  socket_emit(tcp, SOCKET_FINISHED, 0);
}

void tcp_closed(struct tcp *tcp) {
  socket_emit(tcp, SOCKET_CLOSED, 0);
  tcp->task.waiting = false;
  struct socket_reader *reader = socket_of(tcp)->reader;
  if (reader != NULL && reader->on_closed != NULL) {
    reader->on_closed(reader);
  }
}

static void on_written(void *tcp, int status) {
  socket_emit(tcp, SOCKET_WRITTEN, status);
}

int socket_write(struct tcp *tcp, const uv_buf_t parts[], size_t count) {
  for (size_t i = 0; i < count; i++) {
    socket_of(tcp)->bytes_written += parts[i].len;
  }
  return tcp_write(tcp, parts, count, on_written, tcp);
}

void socket_close(struct tcp *tcp) {
  int_map_remove(&open_sockets, tcp->task.id);
  tcp_close(tcp);
}

void sockets_close(void) {
  is_over = true;
  size_t count = open_sockets.count;
  void **sockets = int_map_values(&open_sockets);
  for (size_t i = 0; i < count; i++) {
    socket_close(sockets[i]);
  }
  free((void *)sockets);
}
