#include <stdio.h>

#include "host/blocking.h"
#include "host/contract.h"
#include "js_engine.h"
#include "offload.h"
#include "sim/gate.h"
#include "sim/sim.h"

static const struct offload_input usual = {"secret", 6, "salt",  4,
                                           10,       8, "sha256"};

// A task that notes "A:key", "A:wrong-key" or the name of an error. The right
// key is the one that Node derives from `usual`.
static struct task *task_for(char name, const char *afterwards) {
  char source[512];
  (void)snprintf(
      source, sizeof source,
      "(result) => {"
      "  const names = {'%d': 'UV_ECANCELED', '%d': 'UV_EINVAL',"
      "    '47,177,81,218,91,247,164,76': 'key'};"
      "  const isError = typeof result === 'number';"
      "  const text = '%c:' + (names[isError ? result : new Uint8Array(result)]"
      "    ?? (isError ? result : 'wrong-key'));"
      "  note(text); (globalThis.heard ||= []).push(text);"
      "  %s"
      "}",
      UV_ECANCELED, UV_EINVAL, name, afterwards);
  return contract_task(sizeof(struct task), source);
}

static struct offload *start(char name, const struct offload_input *input) {
  return offload_start(uv_default_loop(), input, task_for(name, ""));
}

// Starts jobs A, B and so on, and gives the loop time to have them all queued.
// The pool has four workers, and none finishes until the loop has slept.
static void start_slow_jobs(struct offload *jobs[], int count,
                            const char *after_first) {
  struct schedule slow;
  schedule_parse("jobs+100", &slow);
  sim_follow(&slow);
  for (int i = 0; i < count; i++) {
    struct task *task = task_for((char)('A' + i), i == 0 ? after_first : "");
    jobs[i] = offload_start(uv_default_loop(), &usual, task);
  }
  uv_run(uv_default_loop(), UV_RUN_NOWAIT);
  uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

static void run_loop(void) {
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

CONTRACT(runs_on_a_worker) {
  story("Call", "offload_start() for job A; then the loop runs");
  start('A', &usual);
  note("returned");
  run_loop();
  expect_notes("returned A:key");
}

CONTRACT(owns_its_input) {
  static const char *const parts[] = {"the password", "the salt",
                                      "the digest's name", "the struct itself"};
  for (int i = 0; i < 4; i++) {
    story_restart();
    story("Call", "offload_start() for job A");
    story("Then", "the caller overwrites %s, and the loop runs", parts[i]);
    char texts[3][8] = {"secret", "salt", "sha256"};
    struct offload_input input = {texts[0], 6, texts[1], 4, 10, 8, texts[2]};
    start('A', &input);
    if (i < 3) {
      texts[i][0] = 'x';
    } else {
      input = (struct offload_input){"x", 1, "x", 1, 1, 1, "sha1"};
    }
    run_loop();
    expect_notes("A:key");
  }
}

CONTRACT(reports_failure) {
  story("Setup", "job A names the digest \"no-such-digest\"");
  story("Call", "offload_start(); then the loop runs");
  struct offload_input input = usual;
  input.digest = "no-such-digest";
  start('A', &input);
  note("returned");
  run_loop();
  expect_notes("returned A:UV_EINVAL");

  story_restart();
  story("Setup", "job B asks for a key of 0 bytes");
  story("Call", "offload_start(); then the loop runs");
  input = usual;
  input.key_size = 0;
  start('B', &input);
  note("returned");
  run_loop();
  expect_notes("returned B:UV_EINVAL");
}

CONTRACT(jobs_overlap) {
  story("Setup", "a pool of four idle workers");
  story("Call", "offload_start() four times; then the loop turns twice");
  struct offload *jobs[4];
  start_slow_jobs(jobs, 4, "");
  expect(sim_jobs_outstanding() >= 4,
         "Four keys were wanted, but only %u of them had reached the pool.",
         sim_jobs_outstanding());
  run_loop();
  expect_notes("A:key B:key C:key D:key");
  expect(sim_jobs_submitted() == 4 && blocking_computations() <= 4,
         "Four keys took %u jobs, and %u hashes.", sim_jobs_submitted(),
         blocking_computations());
}

CONTRACT(cancels_in_time) {
  story("Setup", "A to D have the four workers; E and F are waiting");
  story("Call", "offload_cancel() for E; then the loop runs");
  struct offload *jobs[6];
  start_slow_jobs(jobs, 6, "");
  expect(offload_cancel(jobs[4]),
         "offload_cancel() returned false, though no worker had taken E.");
  note("returned");
  run_loop();
  js_value place = contract_js("globalThis.heard?.indexOf('E:UV_ECANCELED')");
  expect(js_is_undefined(place) || js_to_number(place) <= 0,
         "E was cancelled, but did not end until a worker had come free.");
  expect_notes("returned E:UV_ECANCELED A:key B:key C:key D:key F:key");
  expect(blocking_computations() <= 5, "E's key was derived all the same.");
}

CONTRACT(cancels_too_late) {
  story("Setup", "a worker is in the middle of A, and another has finished B");
  story("Call", "offload_cancel() for each; then the loop runs");
  struct offload *jobs[2];
  start_slow_jobs(jobs, 2, "");
  expect(sim_jobs_outstanding() == 2, "The pool had %u jobs, and not 2.",
         sim_jobs_outstanding());
  gate_advance(gate_jobs(), JOB_ACTED);
  gate_advance(gate_jobs()->next, JOB_FINISHED);
  for (int i = 0; i < 2; i++) {
    expect(!offload_cancel(jobs[i]),
           "offload_cancel() returned true, though a worker had taken %c.",
           'A' + i);
  }
  note("returned");
  run_loop();
  expect_notes("returned B:key A:key");
}

static struct offload *crowd[9];

static js_value cancel_and_start(const js_args *args) {
  note(offload_cancel(crowd[8]) ? "in-time" : "too-late");
  start('J', &usual);
  return js_undefined();
}

CONTRACT(callbacks_reenter) {
  story("Setup", "jobs A to I, on four workers; A's callback cancels I, which "
                 "is still waiting, and starts J");
  story("Call", "the loop runs");
  js_set(js_global(), "meddle", js_function("meddle", cancel_and_start));
  start_slow_jobs(crowd, 9, "meddle();");
  run_loop();
  expect_notes("A:key in-time B:key C:key D:key I:UV_ECANCELED E:key F:key "
               "G:key H:key J:key");
}
