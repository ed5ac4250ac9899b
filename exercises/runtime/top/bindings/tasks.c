// binding('tasks'): ticks, microtasks and the reports of rejections.
#include "js_engine.h"
#include "rejections.h"
#include "tick.h"
#include "trace.h"

static const struct task_kind tick_kind = {.name = "tick"};

// region: queue-tick
static js_value queue_tick(const js_args *args) {
  tick_queue(task_new(&tick_kind, sizeof(struct task), js_arg(args, 0)));
  return js_undefined();
}
// endregion: queue-tick

static js_value queue_microtask(const js_args *args) {
  trace((struct trace_event){.type = TRACE_QUEUED, .name = "microtasks"});
  js_enqueue_microtask(js_arg(args, 0));
  return js_undefined();
}

static js_value set_reporters(const js_args *args) {
  rejections_set_reporters(js_arg(args, 0), js_arg(args, 1));
  return js_undefined();
}

js_value binding_tasks(void) {
  return js_functions((struct js_method[]){
      {"queueTick", queue_tick},
      {"queueMicrotask", queue_microtask},
      {"setReporters", set_reporters},
      {0},
  });
}
