// Lists the handles of a loop that is not alive, and yet will not close.
#include <stdio.h>
#include <uv.h>

// region: walk
static void describe(uv_handle_t *handle, void *context) {
  printf("%s %s\n", (const char *)context, uv_handle_type_name(handle->type));
}

int main(void) {
  uv_loop_t *loop = uv_default_loop();
  uv_timer_t timer;
  uv_tcp_t socket;
  uv_timer_init(loop, &timer);
  uv_tcp_init(loop, &socket);

  printf("alive: %d\n", uv_loop_alive(loop));
  printf("uv_loop_close: %s\n", uv_err_name(uv_loop_close(loop)));
  uv_walk(loop, describe, "still open:");
}
// endregion: walk
