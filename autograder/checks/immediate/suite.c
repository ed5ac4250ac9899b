// The contract in immediate.h, called from C.
#include <string.h>

#include "host/contract.h"
#include "immediate.h"

// Queues an immediate that notes `name` when it runs.
static struct task *queue(char name) {
  char source[] = "() => note('?')";
  *strchr(source, '?') = name;
  struct task *task = contract_task(sizeof *task, source);
  immediate_queue(task);
  return task;
}

static void cancel(struct task *task) {
  task_mark_cancelled(task);
  immediate_cancel(task);
}

static void expect_alive(char name) {
  expect(uv_loop_alive(uv_default_loop()),
         "%c is waiting and referenced, but nothing keeps the loop alive.",
         name);
}

static void expect_not_alive(void) {
  expect(!uv_loop_alive(uv_default_loop()),
         "No referenced immediate is waiting, but the loop is still alive.");
}

CONTRACT(keeps_loop_alive) {
  story("Call", "immediate_open()");
  expect_not_alive();
  story("Call", "immediate_queue(A)");
  queue('A');
  expect_alive('A');
}

CONTRACT(cancel_lets_go) {
  story("Setup", "queue A and B");
  struct task *a = queue('A');
  struct task *b = queue('B');
  story("Call", "immediate_cancel(A)");
  cancel(a);
  expect_alive('B');
  story("Call", "immediate_cancel(B)");
  cancel(b);
  expect_not_alive();
  story("Call", "immediate_queue(C), then immediate_run_batch()");
  queue('C');
  expect_alive('C');
  immediate_run_batch();
  expect_notes("C");
}

static void set_ref_twice(struct task *task, char name, bool referenced) {
  story("Call", "immediate_set_ref(%c, %s), twice", name,
        referenced ? "true" : "false");
  immediate_set_ref(task, referenced);
  immediate_set_ref(task, referenced);
  expect(task->referenced == referenced, "task->referenced is still %s.",
         referenced ? "false" : "true");
}

CONTRACT(ref_is_a_flag) {
  story("Setup", "queue A and B");
  struct task *a = queue('A');
  struct task *b = queue('B');
  set_ref_twice(a, 'A', false);
  expect_alive('B');
  set_ref_twice(b, 'B', false);
  expect_not_alive();
  set_ref_twice(a, 'A', true);
  expect_alive('A');
  story("Call", "immediate_set_ref(A, false), once");
  immediate_set_ref(a, false);
  expect_not_alive();
}

CONTRACT(unreferenced_leaves_quietly) {
  story("Setup", "queue A and B, and unreference A");
  struct task *a = queue('A');
  queue('B');
  immediate_set_ref(a, false);
  story("Call", "immediate_cancel(A)");
  cancel(a);
  expect_alive('B');
  story("Setup", "queue C, whose callback queues D, and unreference C");
  contract_js("setImmediate(() => { note('C'); setImmediate(note, 'D'); })"
              ".unref();");
  story("Call", "immediate_run_batch()");
  immediate_run_batch();
  expect_notes("B C");
  expect_alive('D');
  story("Call", "immediate_run_batch()");
  immediate_run_batch();
  expect_notes("D");
  expect_not_alive();
}

CONTRACT(whole_batch) {
  story("Setup", "queue 2000 immediates, each of which counts itself");
  contract_js("var count = 0;"
              "for (let i = 0; i < 2000; i++) setImmediate(() => count++);");
  story("Call", "immediate_run_batch(), once");
  immediate_run_batch();
  double count = js_to_number(contract_js("count"));
  expect(count == 2000, "%.0f of them ran.", count);
}
