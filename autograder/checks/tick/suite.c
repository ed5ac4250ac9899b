// The contract in tick.h, called from C.
#include "host/contract.h"
#include "tick.h"

enum { MANY = 5000 };

static void queue_js(const char *source) {
  tick_queue(contract_task(sizeof(struct task), source));
}

static js_value ask_if_waiting(const js_args *args) {
  return js_boolean(tick_is_waiting());
}

static void survive_throws(void) {
  contract_js("process.on('uncaughtException', () => note('(throw)'));");
}

static int count_of_runs(void) {
  return (int)js_to_number(contract_js("runs"));
}

CONTRACT(queue_runs_nothing) {
  story("Call", "tick_queue(A)");
  queue_js("() => note('A')");
  expect_notes("");
  story("Call", "tick_run_all()");
  tick_run_all();
  expect_notes("A");
}

CONTRACT(is_waiting) {
  story("Setup", "no tick has been queued");
  expect(!tick_is_waiting(), "tick_is_waiting() returned true.");
  story_restart();
  for (int round = 0; round < 2; round++) {
    story("Call", "tick_queue()");
    queue_js("() => {}");
    expect(tick_is_waiting(), "tick_is_waiting() then returned false.");
    story("Call", "tick_run_all()");
    tick_run_all();
    expect(!tick_is_waiting(), "tick_is_waiting() still returned true.");
  }
}

CONTRACT(returns_true) {
  story("Call", "tick_run_all(), with no tick queued");
  expect(tick_run_all(), "It returned false, though nothing threw.");
  story_restart();
  story("Setup", "queue A, which returns normally");
  queue_js("() => note('A')");
  story("Call", "tick_run_all()");
  expect(tick_run_all(), "It returned false, though nothing threw.");
  expect_notes("A");
}

CONTRACT(running_is_not_waiting) {
  js_set(js_global(), "isWaiting", js_function("isWaiting", ask_if_waiting));
  story("Setup", "queue A and B; each notes what tick_is_waiting() says");
  queue_js("() => note('A:' + isWaiting())");
  queue_js("() => note('B:' + isWaiting())");
  story("Call", "tick_run_all()");
  tick_run_all();
  expect_notes("A:true B:false");
}

CONTRACT(newcomers_run_too) {
  story("Setup", "queue A and B; A queues C, and C queues D");
  queue_js("() => { note('A'); process.nextTick(() => {"
           "  note('C'); process.nextTick(note, 'D'); }); }");
  queue_js("() => note('B')");
  story("Call", "tick_run_all(), once");
  tick_run_all();
  expect_notes("A B C D");
}

CONTRACT(no_limit) {
  story("Setup", "a chain of %d ticks, each of which queues the next", MANY);
  contract_js("var runs = 0, many;");
  js_set(js_global(), "many", js_number(MANY));
  queue_js("(function link() { if (++runs < many) process.nextTick(link); })");
  story("Call", "tick_run_all(), once");
  tick_run_all();
  expect(count_of_runs() == MANY, "%d of them ran.", count_of_runs());

  story_restart();
  story("Setup", "one tick queues %d more, all at once", MANY);
  queue_js("() => { runs = 0; for (let i = 0; i < many; i++)"
           "  process.nextTick(() => { if (runs === i) runs++; }); }");
  story("Call", "tick_run_all(), once");
  tick_run_all();
  expect(count_of_runs() == MANY, "%d of them ran in order.", count_of_runs());
}

CONTRACT(throw_stops_the_run) {
  survive_throws();
  story("Setup", "queue A and B; B throws");
  queue_js("() => note('A')");
  queue_js("() => { note('B'); throw 0; }");
  story("Call", "tick_run_all()");
  expect(!tick_run_all(), "It returned true, though B threw.");
  expect_notes("A B (throw)");

  story_restart();
  story("Setup", "queue C and D; C throws");
  queue_js("() => { note('C'); throw 0; }");
  queue_js("() => note('D')");
  story("Call", "tick_run_all()");
  bool returned = tick_run_all();
  expect_notes("C (throw)");
  expect(!returned, "It returned true, though C threw.");
}

CONTRACT(rest_stay_queued) {
  survive_throws();
  story("Setup", "queue A, B and C; A queues D, and then throws");
  queue_js("() => { note('A'); process.nextTick(note, 'D'); throw 0; }");
  queue_js("() => note('B')");
  queue_js("() => note('C')");
  story("Call", "tick_run_all()");
  tick_run_all();
  expect_notes("A (throw)");
  expect(tick_is_waiting(), "tick_is_waiting() then returned false, though B, "
                            "C and D have not run.");
  story("Call", "tick_queue(E), and tick_run_all() again");
  queue_js("() => note('E')");
  bool returned = tick_run_all();
  expect_notes("B C D E");
  expect(returned, "The second call returned false, though nothing threw.");
}
