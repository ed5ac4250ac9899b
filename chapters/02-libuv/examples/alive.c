// Asks whether the loop is alive after each step in the life of a handle.
#include <stdio.h>
#include <uv.h>

static void on_timer(uv_timer_t *timer) {
}

// region: alive
static void report(const char *step) {
  printf("%-6s %s\n", step, uv_loop_alive(uv_default_loop()) ? "alive" : "-");
}

int main(void) {
  uv_timer_t timer;
  uv_handle_t *handle = (uv_handle_t *)&timer;
  uv_timer_init(uv_default_loop(), &timer);
  report("init");
  uv_timer_start(&timer, on_timer, 60000, 0);
  report("start");
  uv_unref(handle);
  report("unref");
  uv_ref(handle);
  report("ref");
  uv_timer_stop(&timer);
  report("stop");
  uv_close(handle, NULL);
  report("close");
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
  report("run");
}
// endregion: alive
