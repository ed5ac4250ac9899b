// binding('lag'): the monitors behind perf_hooks.monitorEventLoopDelay(). Every
// native but create() takes an id that create() returned.
#include "lag.h"
#include "arguments.h"
#include "js_engine.h"

static struct lag_entry *entry_arg(const js_args *args) {
  return lag_find((uint64_t)integer_arg(args, 0));
}

// create(resolution)
static js_value create(const js_args *args) {
  return js_number((double)lag_register((uint64_t)integer_arg(args, 0)));
}

static js_value enable(const js_args *args) {
  return js_boolean(lag_enable(entry_arg(args)->lag));
}

static js_value disable(const js_args *args) {
  return js_boolean(lag_disable(entry_arg(args)->lag));
}

static js_value reset(const js_args *args) {
  lag_reset(entry_arg(args)->lag);
  return js_undefined();
}

static js_value summary(const js_args *args) {
  const struct histogram *samples = &entry_arg(args)->samples;
  js_value result = js_object();
  js_set(result, "count", js_number((double)samples->count));
  js_set(result, "min", js_number((double)samples->min_ns));
  js_set(result, "max", js_number((double)samples->max_ns));
  js_set(result, "total", js_number((double)samples->total_ns));
  return result;
}

// percentile(id, percent)
static js_value percentile(const js_args *args) {
  return js_number((double)histogram_percentile(&entry_arg(args)->samples,
                                                js_to_number(js_arg(args, 1))));
}

js_value binding_lag(void) {
  return js_functions((struct js_method[]){
      {"create", create},
      {"enable", enable},
      {"disable", disable},
      {"reset", reset},
      {"summary", summary},
      {"percentile", percentile},
      {0},
  });
}
