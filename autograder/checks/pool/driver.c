// Gives JavaScript the miniature pool. After each of these the workers go on
// until they rest, so a right pool prints the same in every interleaving.
//
//   workers(n)       sets the pool's size, before the first job; or else 2
//   submit(name, f)  queues a job, whose `done` calls f(wasCancelled)
//   finish(name)     lets that job's work return, if it is under way
//   cancel(name)     tries to cancel that job, once, and prints the result
//
// Once the script has ended, the loop runs. Whenever it has nothing to deliver,
// the oldest job that is under way finishes.
#include <string.h>

#include "bench.h"
#include "js_engine.h"
#include "output.h"
#include "sim/sim.h"
#include "trace.h"
#include "uncaught.h"

static const struct operations *operations = &bench_operations;
static int worker_count = 2;
static bool is_open;
static bool is_new_delivery;
static js_ref *callbacks[MOST_JOBS];
static bool is_shown[MOST_JOBS]; // Has its start been printed?

// Each schedule stands for another interleaving.
static unsigned seed_of_schedule(void) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(sim_schedule(), text);
  unsigned seed = 0;
  for (const char *p = text; *p != '\0'; p++) {
    seed = (seed * 31) + (unsigned char)*p;
  }
  return seed;
}

static void settle(void) {
  bench_settle();
  for (int i = 0; bench_record(i) != NULL; i++) {
    if (!is_shown[i] && operations->has_started(bench_record(i))) {
      is_shown[i] = true;
      output_printf(OUTPUT_STDOUT, "[a worker takes %s]\n",
                    bench_record(i)->name);
    }
  }
}

static void on_done(struct record *record) {
  if (is_new_delivery) {
    is_new_delivery = false;
    output_printf(OUTPUT_STDOUT, "[the loop wakes]\n");
  }
  output_printf(OUTPUT_STDOUT, "%s is %s\n", record->name,
                record->is_cancelled ? "delivered as cancelled" : "delivered");
  struct js_scope scope;
  js_scope_open(&scope);
  js_ref *callback = callbacks[record - bench_record(0)];
  js_value function = js_borrow(callback);
  js_drop(callback);
  js_value argument = js_boolean(record->is_cancelled);
  if (!js_is_undefined(function) &&
      !js_call(function, js_undefined(), 1, &argument)) {
    uncaught_raise_pending();
  }
  js_scope_close(&scope);
}

static js_value set_workers(const js_args *args) {
  double count = js_to_number(js_arg(args, 0));
  if (!(count >= 1 && count <= POOL_MOST_WORKERS)) {
    return js_throw_error(JS_RANGE_ERROR, NULL, "a pool has 1 to 8 workers");
  }
  worker_count = (int)count;
  return js_undefined();
}

static js_value submit(const js_args *args) {
  const char *name = js_to_text(js_arg(args, 0), NULL);
  if (name == NULL) {
    return NULL;
  }
  if (bench_record(MOST_JOBS - 1) != NULL) {
    return js_throw_error(JS_RANGE_ERROR, NULL, "that is too many jobs");
  }
  if (!is_open) {
    is_open = true;
    bench_open(worker_count, seed_of_schedule(), (struct hazards){true, true});
  }
  struct record *record = bench_submit(name, false);
  record->on_done = on_done;
  callbacks[record - bench_record(0)] = js_keep(js_arg(args, 1));
  settle();
  return js_undefined();
}

static bool is_under_way(struct record *record) {
  return operations->has_started(record) && !record->has_finished;
}

static bool is_cancellable(struct record *record) {
  return !record->was_asked_to_cancel;
}

static bool is_over(struct record *record) {
  return record->has_finished || record->is_cancelled;
}

// The oldest undelivered job that `fits`, and has the name, if one is given.
static struct record *find(bool (*fits)(struct record *record),
                           const char *name) {
  struct record *record = NULL;
  for (int i = 0; (record = bench_record(i)) != NULL; i++) {
    if (record->job != NULL && fits(record) &&
        (name == NULL || strcmp(name, record->name) == 0)) {
      break;
    }
  }
  return record;
}

static bool finish_job(const char *name) {
  struct record *record = find(is_under_way, name);
  if (record != NULL) {
    output_printf(OUTPUT_STDOUT, "[%s finishes]\n", record->name);
    operations->finish(record);
    settle();
  }
  return record != NULL;
}

static js_value finish(const js_args *args) {
  const char *name = js_to_text(js_arg(args, 0), NULL);
  return name == NULL ? NULL : js_boolean(finish_job(name));
}

static js_value cancel(const js_args *args) {
  const char *name = js_to_text(js_arg(args, 0), NULL);
  if (name == NULL) {
    return NULL;
  }
  struct record *record = find(is_cancellable, name);
  if (record != NULL) {
    output_printf(OUTPUT_STDOUT, "cancelling %s: %s\n", name,
                  bench_cancel(record) ? "in time" : "too late");
    settle();
  }
  return js_undefined();
}

static js_value run(const js_args *args) {
  sim_reach(POINT_START);
  trace_phase("poll");
  while (find(is_over, NULL) != NULL || finish_job(NULL)) {
    is_new_delivery = true;
    operations->poll();
  }
  if (is_open) {
    bench_close();
  }
  trace_phase("");
  output_printf(OUTPUT_STDOUT, "[the pool is freed]\n");
  return js_undefined();
}

static const char setup[] = "(api, run) => {"
                            "  process.once('beforeExit', run);"
                            "  Object.assign(globalThis, api);"
                            "}";

void driver_install(void) {
  if (&oracle_operations != NULL) {
    operations = &oracle_operations;
  }
  struct js_scope scope;
  js_scope_open(&scope);
  js_value parts[] = {
      js_functions((struct js_method[]){{"workers", set_workers},
                                        {"submit", submit},
                                        {"finish", finish},
                                        {"cancel", cancel},
                                        {0}}),
      js_function("run", run)};
  js_call(js_evaluate(js_string(setup), "node:driver"), js_undefined(), 2,
          parts);
  js_scope_close(&scope);
}
