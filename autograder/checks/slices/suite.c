// The contract in slices.h, called from C.
#include <inttypes.h>
#include <stdio.h>

#include "host/contract.h"
#include "slices.h"

// Primes that take about 3,000 and 100,000 divisions.
static const uint64_t MEDIUM = 10000019;
static const uint64_t LONG = 10000000019;

enum { MOST_TURNS = 900 };

static int unfinished;
static int finished;
static bool last_answer;

static js_value on_answer(const js_args *args) {
  unfinished--;
  finished++;
  last_answer = js_to_bool(js_arg(args, 0));
  contract_js("Date.now()"); // Tells the grader that the loop is not idling.
  return js_undefined();
}

static void start_with(uint64_t candidate, js_native callback) {
  unfinished++;
  slices_submit(candidate, js_function("callback", callback));
}

static void start(uint64_t candidate) {
  start_with(candidate, on_answer);
}

// Returns how many divisions the turn made.
static uint64_t turn(void) {
  uint64_t before = slices_division_count();
  expect(unfinished == 0 || uv_loop_alive(uv_default_loop()),
         "A job is unfinished, but nothing keeps the loop alive.");
  uv_run(uv_default_loop(), UV_RUN_ONCE);
  return slices_division_count() - before;
}

// Turns the loop until `left` jobs are left. Returns the most that a turn did.
static uint64_t run_until(int left) {
  uint64_t most = 0;
  for (int turns = 0; unfinished > left; turns++) {
    expect(turns < MOST_TURNS, "After %d turns, a job has still not finished.",
           turns);
    uint64_t divisions = turn();
    most = divisions > most ? divisions : most;
  }
  return most;
}

static void expect_within_budget(void) {
  story("Call", "turn the loop, and count the divisions in each turn");
  uint64_t most = run_until(0);
  expect(most > 0, "slices_divides() was never called.");
  expect(most <= SLICES_BUDGET,
         "One turn made %" PRIu64 " divisions. The budget is %d.", most,
         SLICES_BUDGET);
}

CONTRACT(one_budget) {
  story("Setup", "start a job for %" PRIu64, MEDIUM);
  start(MEDIUM);
  expect(slices_division_count() == 0,
         "slices_start() made %" PRIu64 " divisions before it returned.",
         slices_division_count());
  expect_within_budget();
}

CONTRACT(shared_budget) {
  story("Setup", "start 20 jobs, for %" PRIu64 " and 10007 by turns", MEDIUM);
  for (int i = 0; i < 20; i++) {
    start(i % 2 == 0 ? MEDIUM : 10007);
  }
  expect_within_budget();
}

static void do_nothing(uv_timer_t *timer) {}

CONTRACT(no_dawdling) {
  static uv_timer_t timer;
  story("Setup", "set a 50 ms timer, and start a job for %" PRIu64, LONG);
  uv_timer_init(uv_default_loop(), &timer);
  uv_timer_start(&timer, do_nothing, 50, 0);
  uv_unref((uv_handle_t *)&timer);
  start(LONG);
  story("Call", "turn the loop");
  turn();
  for (int number = 2; number < 10; number++) {
    uint64_t before_ns = uv_hrtime();
    uint64_t divisions = turn();
    expect(uv_hrtime() == before_ns,
           "Poll slept in turn %d, though there was work to do.", number);
    expect(divisions >= SLICES_BUDGET / 2,
           "Turn %d made only %" PRIu64 " of its %d divisions.", number,
           divisions, SLICES_BUDGET);
  }
  run_until(0);
}

CONTRACT(resumes_exactly) {
  for (uint64_t root = 2; root < 3100; root++) {
    uint64_t factor = 2;
    while (root % factor != 0) {
      factor++;
    }
    if (factor == root) {
      story_restart();
      story("Call", "check %" PRIu64 ", the square of a prime", root * root);
      start(root * root);
      run_until(0);
      expect(!last_answer, "It was called prime, but %" PRIu64 " divides it.",
             root);
    }
  }
}

CONTRACT(takes_turns) {
  story("Setup", "start jobs for %" PRIu64 ", for 91, and for %" PRIu64, LONG,
        LONG);
  start(LONG);
  start(91);
  start(LONG);
  story("Call", "turn the loop until one finishes");
  run_until(2);
  expect(unfinished == 2 && !last_answer,
         "A long job finished first, though 91 needs only six divisions.");
  run_until(0);
}

static js_value start_another(const js_args *args) {
  on_answer(args);
  if (finished < 5) {
    start_with(2, start_another);
  }
  return js_undefined();
}

CONTRACT(chain_yields) {
  story("Setup", "start a job for 2, whose callback starts another, five deep");
  start_with(2, start_another);
  story("Call", "turn the loop");
  for (int turns = 0; unfinished > 0; turns++) {
    expect(turns < MOST_TURNS, "The chain stopped after %d jobs.", finished);
    int before = finished;
    turn();
    expect(finished - before <= 1, "%d of them finished in one turn.",
           finished - before);
  }
}
