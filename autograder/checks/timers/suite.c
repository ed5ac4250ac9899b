// The contract in timers.h, called from C. Given code passes over the lists
// that have nothing due, so only a direct call shows that a pass can do so too.
#include "host/contract.h"
#include "sim/sim.h"
#include "timers.h"

// An alarm may go off for nothing now and then, but not as a way of life.
enum { MOST_TURNS = 20 };

static uint64_t clock_ms(void) {
  uv_update_time(uv_default_loop());
  return uv_now(uv_default_loop());
}

static void count_timer(uv_handle_t *handle, void *count) {
  *(int *)count += handle->type == UV_TIMER;
}

CONTRACT(one_quiet_alarm) {
  story("Setup", "A is a 1000 ms timeout, and B a 2000 ms one");
  contract_js("setTimeout(note, 1000, 'A'); setTimeout(note, 2000, 'B');");
  int handles = 0;
  uv_walk(uv_default_loop(), count_timer, &handles);
  expect(handles == 1, "The loop has %d timer handles.", handles);
  story("Call", "uv_run(), one turn at a time, until the loop ends");
  for (int turns = 1; uv_run(uv_default_loop(), UV_RUN_ONCE) != 0; turns++) {
    expect(turns < MOST_TURNS, "The loop had woken %d times after %d ms.",
           turns, (int)sim_elapsed_ms());
  }
  expect_notes("A B");
}

CONTRACT(pass_goes_on) {
  story("Setup", "at 0, start A (10 ms), B (12 ms), C (15 ms) and D (16 ms)");
  contract_js("const a = setTimeout(note, 10, 'A');"
              "setTimeout(note, 12, 'B');"
              "setTimeout(note, 15, 'C');"
              "setTimeout(note, 16, 'D');");
  sim_advance(8);
  story("Setup", "at 8, refresh A, which leaves its list's expiry at 10");
  contract_js("a.refresh();");
  sim_advance(7);
  story("Call", "timers_run_pass(15)");
  timers_run_pass(clock_ms());
  expect_notes("B C");
}

static js_value take_10_ms(const js_args *args) {
  sim_advance(10);
  return js_undefined();
}

CONTRACT(pass_keeps_its_time) {
  js_set(contract_js("globalThis"), "work", js_function("work", take_10_ms));
  story("Setup", "at 0, start A (10 ms) and B (15 ms)");
  story("Setup", "A's callback starts C (1 ms), works for 10 ms, starts D");
  contract_js("setTimeout(() => {"
              "  note('A'); setTimeout(note, 1, 'C');"
              "  work(); setTimeout(note, 50, 'D');"
              "}, 10);"
              "setTimeout(note, 15, 'B');");
  sim_advance(10);
  story("Call", "timers_run_pass(10)");
  timers_run_pass(clock_ms());
  expect_notes("A");
}

static js_value look_in_list(const js_args *args) {
  const struct timer_list *list = timer_lists_front();
  expect(list == NULL || queue_is_empty(&list->timers),
         "A was still in its list while its callback ran.");
  note("A");
  return js_undefined();
}

CONTRACT(out_of_its_list) {
  js_set(js_global(), "look", js_function("look", look_in_list));
  story("Setup", "at 0, start A (10 ms)");
  contract_js("setTimeout(look, 10);");
  sim_advance(10);
  story("Call", "timers_run_pass(10)");
  timers_run_pass(clock_ms());
  expect_notes("A");
}

static void expect_alive(bool expected) {
  bool is_alive = uv_loop_alive(uv_default_loop());
  expect(is_alive || !expected,
         "A live timer is referenced, but the loop would end here.");
  expect(!is_alive || expected,
         "No live timer is referenced, but the loop is still alive.");
}

static void step(const char *source, bool is_alive_afterwards) {
  story("Call", "%s", source);
  contract_js(source);
  expect_alive(is_alive_afterwards);
}

static void wait_10_ms(bool is_alive_afterwards) {
  story("Call", "10 ms later, timers_run_pass()");
  sim_advance(10);
  timers_run_pass(clock_ms());
  expect_alive(is_alive_afterwards);
}

CONTRACT(alive) {
  expect_alive(false);
  step("a = setTimeout(note, 100, 'a')", true);
  step("a.unref()", false);
  step("a.ref(); a.ref()", true);
  step("a.unref()", false);
  step("b = setTimeout(note, 200, 'b')", true);
  step("a.unref()", true);
  step("clearTimeout(a)", true);
  step("b.refresh(); clearTimeout(b)", false);

  story_restart();
  step("c = setInterval(note, 10, 'c').unref()", false);
  step("c.refresh()", false);
  step("d = setTimeout(note, 20, 'd')", true);
  wait_10_ms(true);
  wait_10_ms(false);
  expect_notes("c d c");
  step("e = setInterval(() => clearInterval(e), 10)", true);
  wait_10_ms(false);
  step("f = setTimeout(() => { f.refresh(); clearTimeout(f); }, 10)", true);
  wait_10_ms(false);
  wait_10_ms(false);
  step("c.ref()", true);
  expect_notes("c c c");

  story_restart();
  step("clearInterval(c)", false);
  step("g = setTimeout(note, 10, 'g').unref()", false);
  step("setImmediate(note, 'immediate')", true);
  story("Call", "10 ms later, one turn of the loop");
  sim_advance(10);
  uv_run(uv_default_loop(), UV_RUN_NOWAIT);
  expect_notes("immediate g");
}
