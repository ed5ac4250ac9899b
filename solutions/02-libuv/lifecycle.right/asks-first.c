// Never runs a loop that is not alive. Gathers the handles before it closes
// them, with a callback, and then turns the loop by hand until it will close.
#include <stdlib.h>

#include "lifecycle.h"
#include "memory.h"

struct handles {
  uv_handle_t **items;
  size_t count;
};

static void gather(uv_handle_t *handle, void *context) {
  struct handles *handles = context;
  handles->items = (uv_handle_t **)memory_resize(
      (void *)handles->items, handles->count + 1, sizeof(uv_handle_t *));
  handles->items[handles->count++] = handle;
}

static void on_closed(uv_handle_t *handle) {}

int lifecycle_close(uv_loop_t *loop) {
  struct handles handles = {0};
  uv_walk(loop, gather, &handles);
  while (handles.count > 0) {
    uv_handle_t *handle = handles.items[--handles.count];
    if (!uv_is_closing(handle)) {
      uv_close(handle, on_closed);
    }
  }
  free((void *)handles.items);
  while (uv_loop_close(loop) == UV_EBUSY) {
    uv_run(loop, UV_RUN_ONCE);
  }
  return 0;
}

int lifecycle_run(uv_loop_t *loop) {
  for (;;) {
    while (uv_loop_alive(loop)) {
      uv_run(loop, UV_RUN_DEFAULT);
    }
    lifecycle_emit("beforeExit", process_exit_code());
    if (!uv_loop_alive(loop)) {
      lifecycle_emit("exit", process_exit_code());
      return process_exit_code();
    }
  }
}
