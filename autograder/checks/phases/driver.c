// Gives JavaScript the miniature loop, which runs once the script has ended.
//
//   idle(f), prepare(f), check(f)   call f(handle) on every turn
//   timer(ms, f)                    calls f(handle) once
//   pipe(f)                         calls f(handle) for each handle.write()
//   pending(f)                      defers a request whose callback is f
//   handle.stop(), .unref(), .close(f)
//   now()                           milliseconds since the script began
//   busy(ms)                        takes that long to return
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "js_engine.h"
#include "operations.h"
#include "output.h"
#include "phases.h"
#include "sim/sim.h"
#include "trace.h"
#include "uncaught.h"

// A handle or a request, and the object that stands for it in JavaScript.
struct item {
  struct mini_handle handle;
  struct mini_request request;
  struct link link; // In `items`.
  js_ref *object;   // Its `callback` is the function to call.
  int write_fd;
};

static const struct operations given = {mini_start, mini_stop, mini_unref,
                                        mini_close, mini_defer};
static const struct operations *operations = &given;
static struct mini_loop loop;
static struct queue items = QUEUE_EMPTY(items);
static uint64_t start_ms;

static void call(struct item *item, const char *phase) {
  struct js_scope scope;
  js_scope_open(&scope);
  trace_phase(phase);
  js_value object = js_borrow(item->object);
  js_value callback = js_get(object, "callback");
  if (callback == NULL || (!js_is_undefined(callback) &&
                           !js_call(callback, js_undefined(), 1, &object))) {
    uncaught_raise_pending();
  }
  js_scope_close(&scope);
  sim_work();
}

// Freeing at the first legal moment shows up a loop that looks again.
static void release(struct item *item) {
  if (item->handle.kind == MINI_READER) {
    close(item->handle.fd);
    close(item->write_fd);
  }
  js_attach(js_borrow(item->object), NULL);
  js_drop(item->object);
  queue_remove(&item->link);
  free(item);
}

static void call_and_release(struct item *item, const char *phase) {
  struct js_scope scope;
  js_scope_open(&scope);
  call(item, phase);
  release(item);
  js_scope_close(&scope);
}

static void on_event(struct mini_handle *handle) {
  static const char *const phases[] = {"idle", "prepare", "check", "timers",
                                       "poll"};
  char byte = 0;
  if (handle->kind == MINI_READER && read(handle->fd, &byte, 1) != 1) {
    return;
  }
  call(CONTAINER_OF(handle, struct item, handle), phases[handle->kind]);
  if (handle->kind == MINI_TIMER) {
    sim_reach(POINT_AFTER_CALLBACK);
  }
}

static void on_close(struct mini_handle *handle) {
  call_and_release(CONTAINER_OF(handle, struct item, handle), "close");
}

static void on_pending(struct mini_request *request) {
  call_and_release(CONTAINER_OF(request, struct item, request), "pending");
}

// The methods. Each does nothing to a handle that has been closed.

static js_value stop(const js_args *args) {
  struct item *item = js_attached(js_this(args));
  if (item != NULL) {
    operations->stop(&loop, &item->handle);
  }
  return js_this(args);
}

static js_value unref(const js_args *args) {
  struct item *item = js_attached(js_this(args));
  if (item != NULL) {
    operations->unref(&loop, &item->handle);
  }
  return js_this(args);
}

static js_value close_handle(const js_args *args) {
  struct item *item = js_attached(js_this(args));
  if (item != NULL) {
    js_attach(js_this(args), NULL);
    js_set(js_this(args), "callback", js_arg(args, 0));
    operations->close(&loop, &item->handle, on_close);
  }
  return js_this(args);
}

static js_value write_byte(const js_args *args) {
  struct item *item = js_attached(js_this(args));
  if (item != NULL && write(item->write_fd, "x", 1) != 1) {
    return js_throw_error(JS_ERROR, NULL, "this is no pipe, or it is full");
  }
  return js_this(args);
}

static struct item *new_item(js_value callback) {
  js_value object = js_functions((struct js_method[]){{"stop", stop},
                                                      {"unref", unref},
                                                      {"close", close_handle},
                                                      {"write", write_byte},
                                                      {0}});
  js_set(object, "callback", callback);
  struct item *item = memory_zeroed(sizeof *item);
  item->object = js_keep(object);
  item->write_fd = -1;
  queue_push(&items, &item->link);
  return item;
}

static js_value start(struct item *item, enum mini_kind kind) {
  item->handle.kind = kind;
  item->handle.callback = on_event;
  operations->start(&loop, &item->handle);
  js_value object = js_borrow(item->object);
  js_attach(object, item);
  return object;
}

static js_value start_idle(const js_args *args) {
  return start(new_item(js_arg(args, 0)), MINI_IDLE);
}

static js_value start_prepare(const js_args *args) {
  return start(new_item(js_arg(args, 0)), MINI_PREPARE);
}

static js_value start_check(const js_args *args) {
  return start(new_item(js_arg(args, 0)), MINI_CHECK);
}

static js_value start_timer(const js_args *args) {
  double delay_ms = js_to_number(js_arg(args, 0));
  if (!(delay_ms >= 0 && delay_ms < 0x1p53)) {
    return js_throw_error(JS_RANGE_ERROR, NULL, "timer(ms, f) needs a delay");
  }
  struct item *item = new_item(js_arg(args, 1));
  sim_reach(POINT_BEFORE_TIMER);
  item->handle.due_ms = mini_now_ms() + (uint64_t)delay_ms;
  js_value object = start(item, MINI_TIMER);
  sim_reach(POINT_AFTER_TIMER);
  return object;
}

static js_value start_pipe(const js_args *args) {
  int ends[2];
  if (pipe2(ends, O_NONBLOCK | O_CLOEXEC) != 0) {
    return js_throw_error(JS_ERROR, NULL, "cannot make another pipe");
  }
  struct item *item = new_item(js_arg(args, 0));
  item->handle.fd = ends[0];
  item->write_fd = ends[1];
  return start(item, MINI_READER);
}

static js_value defer(const js_args *args) {
  struct item *item = new_item(js_arg(args, 0));
  item->request.callback = on_pending;
  operations->defer(&loop, &item->request);
  return js_undefined();
}

static js_value now(const js_args *args) {
  return js_number((double)(mini_now_ms() - start_ms));
}

static js_value run(const js_args *args) {
  sim_reach(POINT_START);
  phases_run(&loop);
  trace_phase("");
  output_printf(OUTPUT_STDOUT, "[loop ends at %" PRIu64 " ms]\n",
                mini_now_ms() - start_ms);
  while (!queue_is_empty(&items)) {
    release(CONTAINER_OF(queue_first(&items), struct item, link));
  }
  mini_init(&loop);
  return js_undefined();
}

static const char setup[] = "(api, run) => {"
                            "  Object.assign(globalThis, api);"
                            "  globalThis.busy = (ms) => {"
                            "    const end = Date.now() + ms;"
                            "    while (Date.now() < end);"
                            "  };"
                            "  process.once('beforeExit', run);"
                            "}";

void driver_install(void) {
  if (&oracle_operations != NULL) {
    operations = &oracle_operations;
  }
  mini_init(&loop);
  start_ms = mini_now_ms();
  struct js_scope scope;
  js_scope_open(&scope);
  js_value api = js_functions((struct js_method[]){{"idle", start_idle},
                                                   {"prepare", start_prepare},
                                                   {"check", start_check},
                                                   {"timer", start_timer},
                                                   {"pipe", start_pipe},
                                                   {"pending", defer},
                                                   {"now", now},
                                                   {0}});
  js_call(js_evaluate(js_string(setup), "node:driver"), js_undefined(), 2,
          (js_value[]){api, js_function("run", run)});
  js_scope_close(&scope);
}
