// The contract in lag.h, called from C.
#include <inttypes.h>

#include "host/contract.h"
#include "lag.h"

enum { NS_PER_MS = 1000000 };

static struct histogram samples;

static struct lag *make(void) {
  story("Setup", "lag_new(), with a resolution of 10 ms");
  return lag_new(uv_default_loop(), 10, &samples);
}

static struct lag *make_enabled(void) {
  struct lag *lag = make();
  story("Call", "lag_enable()");
  lag_enable(lag);
  return lag;
}

static void do_nothing(uv_timer_t *timer) {}

static void close_timer(uv_timer_t *timer) {
  uv_close((uv_handle_t *)timer, NULL);
}

static void let_pass(int ms) {
  static uv_timer_t timer;
  story("Call", "run the loop for %d ms", ms);
  uv_timer_init(uv_default_loop(), &timer);
  uv_timer_start(&timer, do_nothing, (uint64_t)ms, 0);
  while (uv_is_active((uv_handle_t *)&timer)) {
    uv_run(uv_default_loop(), UV_RUN_ONCE);
  }
  close_timer(&timer);
  uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

static void expect_samples(uint64_t count, double longest_ms) {
  expect(samples.count == count,
         "The count of samples is %" PRIu64 ", and should be %" PRIu64 ".",
         samples.count, count);
  double seen_ms = (double)samples.max_ns / NS_PER_MS;
  expect(seen_ms == longest_ms,
         "The longest sample is %g ms (%" PRIu64 " ns), and should be %g ms.",
         seen_ms, samples.max_ns, longest_ms);
}

CONTRACT(first_beat) {
  struct lag *lag = make_enabled();
  let_pass(15);
  expect_samples(0, 0);
  let_pass(10);
  expect(samples.count == 1, "Two beats have left %" PRIu64 " samples.",
         samples.count);
  lag_free(lag);
}

CONTRACT(whole_gap) {
  struct lag *lag = make_enabled();
  let_pass(45);
  expect_samples(3, 10);
  lag_free(lag);
}

CONTRACT(unreferenced) {
  struct lag *lag = make_enabled();
  expect(!uv_loop_alive(uv_default_loop()),
         "The monitor is keeping the loop alive.");
  let_pass(25);
  expect(samples.count > 0, "The monitor recorded nothing.");
  lag_free(lag);
}

CONTRACT(disable_leaves_it_open) {
  struct lag *lag = make_enabled();
  let_pass(25);
  story("Call", "lag_disable()");
  expect(lag_disable(lag), "It returned false, but the monitor was enabled.");
  expect(!uv_loop_alive(uv_default_loop()),
         "The loop is alive again, with nothing but the monitor in it.");
  lag_free(lag);
}

CONTRACT(enable_twice) {
  struct lag *lag = make();
  story("Call", "lag_disable()");
  expect(!lag_disable(lag), "It returned true, but a new monitor is disabled.");
  story("Call", "lag_enable()");
  expect(lag_enable(lag), "It returned false.");
  let_pass(15);
  story("Call", "lag_enable() again");
  expect(!lag_enable(lag), "It returned true.");
  let_pass(7);
  expect_samples(1, 10);
  story("Call", "lag_disable(), twice");
  expect(lag_disable(lag), "The first call returned false.");
  expect(!lag_disable(lag), "The second call returned true.");
  lag_free(lag);
}

static void block(uv_timer_t *timer) {
  contract_js("for (const end = Date.now() + 7; Date.now() < end; );");
  close_timer(timer);
}

CONTRACT(fresh_clock) {
  static uv_timer_t timer;
  story("Setup", "a timer that is due at 20 ms, and then blocks for 7 ms");
  uv_timer_init(uv_default_loop(), &timer);
  uv_timer_start(&timer, block, 20, 0);
  struct lag *lag = make_enabled();
  let_pass(20);
  expect(samples.count > 0, "The monitor recorded nothing.");
  expect(samples.max_ns == 17ULL * NS_PER_MS,
         "The beats came at 10 and 27 ms, but the longest sample is %g ms.",
         (double)samples.max_ns / NS_PER_MS);
  lag_free(lag);
}

static void ask_while_due(uv_timer_t *timer) {
  story("Call", "lag_enable() and lag_disable(), from that timer");
  expect(!lag_enable(timer->data),
         "lag_enable() returned true, but the monitor was enabled already.");
  expect(lag_disable(timer->data),
         "lag_disable() returned false, but the monitor was enabled.");
  close_timer(timer);
}

CONTRACT(due_is_enabled) {
  static uv_timer_t timer;
  story("Setup", "a timer that fires just ahead of the beat at 30 ms");
  uv_timer_init(uv_default_loop(), &timer);
  uv_timer_start(&timer, ask_while_due, 30, 0);
  timer.data = make_enabled();
  let_pass(35);
  expect_samples(1, 10);
  lag_free(timer.data);
}

// The sanitizer cannot see libuv use a freed handle, but it does see this.
static void count_handle(uv_handle_t *handle, void *count) {
  *(int *)count += handle->type == UV_TIMER;
}

static int handle_count(void) {
  int count = 0;
  uv_walk(uv_default_loop(), count_handle, &count);
  return count;
}

CONTRACT(free_closes) {
  int before = handle_count();
  struct lag *lag = make_enabled();
  let_pass(25);
  story("Call", "lag_free()");
  lag_free(lag);
  story("Call", "look at each handle that libuv still has on its list");
  handle_count();
  let_pass(30);
  expect_samples(1, 10);
  expect(handle_count() == before, "The monitor's handle is still open.");
}
