// The miniature's contract on the real libuv. Each of its handles has a twin
// here, and its own queues stay empty.
#include <fcntl.h>
#include <uv.h>

#include "int_map.h"
#include "operations.h"
#include "phases.h"

struct deferral {
  uv_write_t write;
  uv_pipe_t sink;
  struct deferral *older;
};

static struct int_map twins;
static struct deferral *deferrals; // Never closed: that would add a turn.

static uv_loop_t *real_loop(void) {
  static uv_loop_t loop;
  if (loop.data == NULL) {
    uv_loop_init(&loop);
    loop.data = &loop;
  }
  return &loop;
}

static union uv_any_handle *twin_of(const struct mini_handle *handle) {
  return int_map_get(&twins, (uintptr_t)handle);
}

// The miniature always reads the clock afresh, where libuv keeps a reading.
static void call(struct mini_handle *handle) {
  handle->callback(handle);
  uv_update_time(real_loop());
}

static void on_idle(uv_idle_t *twin) {
  call(twin->data);
}

static void on_prepare(uv_prepare_t *twin) {
  call(twin->data);
}

static void on_check(uv_check_t *twin) {
  call(twin->data);
}

static void on_timer(uv_timer_t *twin) {
  call(twin->data);
}

static void on_readable(uv_poll_t *twin, int status, int events) {
  call(twin->data);
}

static void on_closed(uv_handle_t *twin) {
  int_map_remove(&twins, (uintptr_t)twin->data);
  call(twin->data);
  free(twin);
}

static void start(struct mini_loop *unused, struct mini_handle *handle) {
  uv_loop_t *loop = real_loop();
  union uv_any_handle *twin = memory_zeroed(sizeof *twin);
  int_map_put(&twins, (uintptr_t)handle, twin);
  twin->handle.data = handle;
  uv_update_time(loop);
  switch (handle->kind) {
  case MINI_IDLE:
    uv_idle_init(loop, &twin->idle);
    uv_idle_start(&twin->idle, on_idle);
    break;
  case MINI_PREPARE:
    uv_prepare_init(loop, &twin->prepare);
    uv_prepare_start(&twin->prepare, on_prepare);
    break;
  case MINI_CHECK:
    uv_check_init(loop, &twin->check);
    uv_check_start(&twin->check, on_check);
    break;
  case MINI_TIMER:
    uv_timer_init(loop, &twin->timer);
    uv_timer_start(&twin->timer, on_timer, handle->due_ms - uv_now(loop), 0);
    break;
  case MINI_READER:
    uv_poll_init(loop, &twin->poll, handle->fd);
    uv_poll_start(&twin->poll, UV_READABLE, on_readable);
    break;
  }
}

static void stop(struct mini_loop *unused, struct mini_handle *handle) {
  union uv_any_handle *twin = twin_of(handle);
  switch (handle->kind) {
  case MINI_IDLE:
    uv_idle_stop(&twin->idle);
    break;
  case MINI_PREPARE:
    uv_prepare_stop(&twin->prepare);
    break;
  case MINI_CHECK:
    uv_check_stop(&twin->check);
    break;
  case MINI_TIMER:
    uv_timer_stop(&twin->timer);
    break;
  case MINI_READER:
    uv_poll_stop(&twin->poll);
    break;
  }
}

static void unref(struct mini_loop *unused, struct mini_handle *handle) {
  uv_unref(&twin_of(handle)->handle);
}

static void close_twin(struct mini_loop *unused, struct mini_handle *handle,
                       void (*on_close)(struct mini_handle *handle)) {
  handle->callback = on_close;
  uv_close(&twin_of(handle)->handle, on_closed);
}

static void on_written(uv_write_t *write, int status) {
  struct mini_request *request = write->data;
  request->callback(request);
  uv_update_time(real_loop());
}

// A write that succeeds at once is the public way into libuv's pending queue.
// A stream stands there only once, so each request has its own.
static void defer(struct mini_loop *unused, struct mini_request *request) {
  struct deferral *deferral = memory_zeroed(sizeof *deferral);
  deferral->older = deferrals;
  deferrals = deferral;
  deferral->write.data = request;
  uv_pipe_init(real_loop(), &deferral->sink, 0);
  uv_pipe_open(&deferral->sink, open("/dev/null", O_WRONLY | O_CLOEXEC));
  uv_buf_t byte = uv_buf_init("x", 1);
  uv_write(&deferral->write, (uv_stream_t *)&deferral->sink, &byte, 1,
           on_written);
}

const struct operations oracle_operations = {start, stop, unref, close_twin,
                                             defer};

bool phases_is_alive(const struct mini_loop *loop) {
  return uv_loop_alive(real_loop());
}

int phases_timeout_ms(const struct mini_loop *loop) {
  return uv_backend_timeout(real_loop());
}

void phases_run(struct mini_loop *loop) {
  uv_run(real_loop(), UV_RUN_DEFAULT);
}
