#include "host/handles.h"

#include <stdbool.h>
#include <uv.h>

#include "host/stop.h"
#include "link.h"

static _Thread_local const uv_loop_t *loop;

void handles_watch(void) {
  loop = uv_default_loop();
}

void handles_check_free(const void *block, size_t size) {
  bool is_open = loop != NULL && loop->backend_fd >= 0;
  if (!is_open || size < sizeof(uv_handle_t)) {
    return;
  }
  for (struct uv__queue *at = loop->handle_queue.next;
       at != &loop->handle_queue; at = at->next) {
    if ((uintptr_t)at - (uintptr_t)block < size) {
      const uv_handle_t *handle = CONTAINER_OF(at, uv_handle_t, handle_queue);
      stop_run("crash",
               "A block was freed while libuv still had its %s handle. A "
               "handle's memory is libuv's until uv_close() calls back.",
               uv_handle_type_name(handle->type));
    }
  }
}
