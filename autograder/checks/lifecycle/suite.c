// The contract in lifecycle.h, called from C on a loop of the test's own.

#include "host/contract.h"
#include "lifecycle.h"
#include "sim/gate.h"

static uv_loop_t loop;
static uv_timer_t timers[3];

static uv_handle_t *as_handle(uv_timer_t *timer) {
  return (uv_handle_t *)timer;
}

static void on_timer(uv_timer_t *timer) {
  note("%s", (const char *)timer->data);
}

static uv_timer_t *make_timer(size_t index, const char *name) {
  uv_timer_init(&loop, &timers[index]);
  timers[index].data = (void *)name;
  return &timers[index];
}

static void expect_closing(uv_timer_t *timer) {
  expect(uv_is_closing(as_handle(timer)),
         "The %s was never closed: uv_close() was not called on it.",
         (const char *)timer->data);
}

static int call_close(void) {
  story("Call", "lifecycle_close(loop)");
  return lifecycle_close(&loop);
}

static void expect_closed_loop(int status) {
  expect(status >= 0, "lifecycle_close() returned %s, not 0.",
         uv_err_name(status));
  expect(status == 0, "lifecycle_close() returned %d, not 0.", status);
  // A closed loop has given its descriptor back.
  expect(uv_backend_fd(&loop) == -1,
         "lifecycle_close() returned 0, but the loop is still open: "
         "uv_loop_close() was not called, or did not succeed.");
}

CONTRACT(close_one) {
  story("Setup", "a loop with one timer, due in a second");
  uv_loop_init(&loop);
  uv_timer_start(make_timer(0, "timer"), on_timer, 1000, 0);
  int status = call_close();
  expect_closing(&timers[0]);
  expect_closed_loop(status);
}

CONTRACT(close_every_kind) {
  story("Setup", "a loop with three timers: one active, one stopped, and one "
                 "active but unreferenced");
  uv_loop_init(&loop);
  uv_timer_start(make_timer(0, "active timer"), on_timer, 1000, 0);
  make_timer(1, "stopped timer");
  uv_timer_start(make_timer(2, "unreferenced timer"), on_timer, 2000, 0);
  uv_unref(as_handle(&timers[2]));
  int status = call_close();
  for (size_t i = 0; i < 3; i++) {
    expect_closing(&timers[i]);
  }
  expect_closed_loop(status);
}

static bool has_fired;

static void on_forbidden_timer(uv_timer_t *timer) {
  has_fired = true;
}

CONTRACT(close_quietly) {
  story("Setup", "a loop with two timers, both due now");
  uv_loop_init(&loop);
  uv_timer_start(make_timer(0, "first timer"), on_forbidden_timer, 0, 0);
  uv_timer_start(make_timer(1, "second timer"), on_forbidden_timer, 0, 0);
  int status = call_close();
  expect(!has_fired, "A timer's callback ran during lifecycle_close().");
  expect_closed_loop(status);
}

static int close_calls;

static void on_closed(uv_handle_t *handle) {
  close_calls++;
}

static void do_nothing(uv_work_t *request) {}

static void expect_one_close(uv_work_t *request, int status) {
  expect(timers[0].close_cb == on_closed,
         "uv_close() was called a second time on the closing timer.");
}

// libuv spins for ever on a handle that was closed twice. A request that has
// already finished calls back before that, and lets us say what went wrong.
static void watch_for_second_close(void) {
  static uv_work_t request;
  uv_queue_work(&loop, &request, do_nothing, expect_one_close);
  gate_advance(gate_jobs(), JOB_FINISHED);
}

CONTRACT(close_only_once) {
  story("Setup", "a loop with two timers; the owner of one has already called "
                 "uv_close() on it, with a close callback");
  uv_loop_init(&loop);
  uv_close(as_handle(make_timer(0, "closing timer")), on_closed);
  make_timer(1, "other timer");
  watch_for_second_close();
  int status = call_close();
  expect(close_calls == 1, "The owner's close callback ran %d times, not once.",
         close_calls);
  expect_closing(&timers[1]);
  expect_closed_loop(status);
}

static int requests_left = 5;

static void on_done(uv_work_t *request, int status) {
  if (--requests_left > 0) {
    uv_queue_work(&loop, request, do_nothing, on_done);
  }
}

CONTRACT(close_waits) {
  static uv_work_t request;
  story("Setup", "a loop with no handles and a chain of five requests: the "
                 "callback of each makes the next");
  uv_loop_init(&loop);
  uv_queue_work(&loop, &request, do_nothing, on_done);
  int status = call_close();
  expect(requests_left == 0,
         "lifecycle_close() returned while a request was still outstanding.");
  expect_closed_loop(status);
}

static void on_idle(uv_idle_t *idle) {
  note("first-turn");
  uv_idle_stop(idle);
}

CONTRACT(given_loop) {
  static uv_idle_t idle;
  story("Setup", "a loop that is not the default one, with an overdue timer "
                 "and a callback for its first turn");
  uv_loop_init(&loop);
  uv_timer_start(make_timer(0, "timer"), on_timer, 0, 0);
  uv_idle_init(&loop, &idle);
  uv_idle_start(&idle, on_idle);
  story("and", "a beforeExit listener, which sets a timer on the default loop");
  contract_js("process.once('beforeExit', () => setTimeout(note, 1, 'other'));"
              "process.on('beforeExit', () => note('beforeExit'));"
              "process.on('exit', () => note('exit'));");
  story("Call", "lifecycle_run(loop)");
  lifecycle_run(&loop);
  expect_notes("timer first-turn beforeExit exit");
  expect_closed_loop(call_close());
}
