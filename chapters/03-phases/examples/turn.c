// One handle of each kind on the real libuv. Each prints its phase.
#include <stdio.h>
#include <uv.h>

static void on_close(uv_handle_t *handle) {
  printf("close ");
}

static void on_prepare(uv_prepare_t *handle) {
  printf("prepare ");
}

static void on_wake_up(uv_async_t *handle) {
  printf("poll ");
  uv_async_send(handle); // So that the next poll finds something too.
}

static void on_check(uv_check_t *handle) {
  printf("check ");
}

static void on_timer(uv_timer_t *handle) {
  printf("timers\n");
  uv_timer_start(handle, on_timer, 0, 0); // Due again at once.
}

static void on_idle(uv_idle_t *handle) {
  static int turn;
  printf("turn %d: idle ", ++turn);
  if (turn == 3) {
    uv_close((uv_handle_t *)handle, on_close);
  }
}

int main(void) {
  static uv_timer_t timer;
  static uv_check_t check;
  static uv_async_t wake_up;
  static uv_prepare_t prepare;
  static uv_idle_t idle;
  uv_loop_t *loop = uv_default_loop();

  uv_timer_init(loop, &timer);
  uv_timer_start(&timer, on_timer, 0, 0);
  uv_check_init(loop, &check);
  uv_check_start(&check, on_check);
  uv_async_init(loop, &wake_up, on_wake_up);
  uv_async_send(&wake_up);
  uv_prepare_init(loop, &prepare);
  uv_prepare_start(&prepare, on_prepare);
  uv_idle_init(loop, &idle);
  uv_idle_start(&idle, on_idle);

  // Only the idle handle keeps the loop alive.
  uv_unref((uv_handle_t *)&timer);
  uv_unref((uv_handle_t *)&check);
  uv_unref((uv_handle_t *)&wake_up);
  uv_unref((uv_handle_t *)&prepare);
  return uv_run(loop, UV_RUN_DEFAULT);
}
