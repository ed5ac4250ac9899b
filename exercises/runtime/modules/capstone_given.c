// A transfer's two ways into JavaScript.
#include "capstone.h"
#include "js_engine.h"
#include "request.h"
#include "sockets.h"
#include "uncaught.h"

// An id, and not a pointer, because the socket may be freed first.
struct transfer_task {
  struct task task;
  uint64_t socket_id;
};

struct task *capstone_task(js_value callback, uint64_t socket_id) {
  static const struct task_kind kind = {.name = "file to socket"};
  struct task *task = task_new(&kind, sizeof(struct transfer_task), callback);
  ((struct transfer_task *)task)->socket_id = socket_id;
  return task;
}

// The callback only looks at the two streams, so no drain is due.
static bool may_send(struct task *task, size_t size) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_value arguments[] = {js_number(-1), js_number((double)size)};
  js_value answer =
      js_call(js_borrow(task->target), js_undefined(), 2, arguments);
  if (answer == NULL) {
    uncaught_raise_pending();
  }
  bool is_allowed = answer != NULL && js_to_bool(answer);
  js_scope_close(&scope);
  return is_allowed;
}

struct tcp *capstone_client(struct task *task, size_t size) {
  struct tcp *tcp = tcp_find(((struct transfer_task *)task)->socket_id);
  if (tcp == NULL || !may_send(task, size)) {
    return NULL;
  }
  socket_of(tcp)->bytes_written += size;
  return tcp;
}

void capstone_finish(struct task *task, enum capstone_outcome outcome,
                     int status) {
  struct js_scope scope;
  js_scope_open(&scope);
  request_finish(task, 2, (js_value[]){js_number(outcome), js_number(status)});
  js_scope_close(&scope);
}
