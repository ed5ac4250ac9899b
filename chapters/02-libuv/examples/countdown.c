// A handle: one timer that calls back three times.
#include <stdio.h>
#include <uv.h>

// region: handle
static void on_timer(uv_timer_t *timer) {
  int *left = timer->data;
  printf("%d\n", (*left)--);
  if (*left == 0) {
    uv_close((uv_handle_t *)timer, NULL);
  }
}

int main(void) {
  uv_loop_t *loop = uv_default_loop();
  int left = 3;
  uv_timer_t timer;
  uv_timer_init(loop, &timer);
  timer.data = &left;
  uv_timer_start(&timer, on_timer, 10, 10); // In 10 ms, then every 10 ms.

  puts("before uv_run");
  uv_run(loop, UV_RUN_DEFAULT);
  puts("after uv_run");
  return uv_loop_close(loop);
}
// endregion: handle
