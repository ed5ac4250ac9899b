// Each contract plays one scene in many interleavings. The first ones leave out
// the hazards that later ones are about, so that a failure names its own rule.
#include "bench.h"
#include "host/contract.h"

enum { FEW = 10, MANY = 150 };

static const struct hazards none = {0};
static const struct hazards all = {.false_alarms = true, .races = true};

static void play(void (*scene)(void), int workers, unsigned times,
                 struct hazards hazards) {
  for (unsigned seed = 0; seed < times; seed++) {
    bench_open(workers, seed, hazards);
    scene();
    bench_run();
    bench_close();
  }
}

static void one_job_at_rest(void) {
  bench_settle();
  bench_submit("A", true);
  bench_settle();
}

CONTRACT(runs_a_job) {
  story("Setup", "a pool of one worker");
  story("Call", "pool_submit() for A, pool_deliver() after each loop_wake(), "
                "and at last pool_free()");
  bench_minds_locks = false;
  play(one_job_at_rest, 1, FEW, none);
}

static void three_jobs_in_turn(void) {
  for (int i = 0; i < 3; i++) {
    bench_settle();
    bench_submit((char[]){(char)('A' + i), '\0'}, true);
    bench_settle();
    bench_run();
  }
  if (threads_random(2) == 0) {
    bench_settle();
  }
}

CONTRACT(workers_end) {
  story("Setup", "a pool of three workers, with no jobs left");
  story("Call", "pool_free(), with the workers asleep or on their way there");
  bench_minds_locks = false;
  play(threads_yield, 3, MANY, none);
  play(three_jobs_in_turn, 3, FEW, none);
}

static void false_alarm(void) {
  one_job_at_rest();
  bench_run();
  threads_false_alarm();
  bench_settle();
  if (threads_ended() > 0) {
    threads_fail(NULL, "wrong_result",
                 "A worker woke with nothing to do, and ended. It should have "
                 "looked again, and gone back to sleep.");
  }
  one_job_at_rest();
}

CONTRACT(looks_again) {
  story("Setup", "one worker, asleep, and no job in the queue");
  story("Event", "condition_wait() returns, though nobody has signalled");
  bench_minds_locks = false;
  play(false_alarm, 1, FEW, none);
}

CONTRACT(calls_unlocked) {
  story("Setup", "a pool of one worker");
  story("Call", "pool_submit() for A, and later pool_deliver()");
  play(one_job_at_rest, 1, FEW, none);
}

static void expect_queued(const struct record *record, const char *reason) {
  expect(record->job->link.next != NULL,
         "Job %s was waiting for %s, but its link was in no queue.",
         record->name, reason);
}

static void jobs_in_both_queues(void) {
  bench_settle();
  struct record *a = bench_submit("A", false);
  bench_settle();
  struct record *b = bench_submit("B", false);
  bench_settle();
  expect_queued(b, "a worker");
  a->may_finish = true;
  bench_settle();
  expect_queued(a, "delivery");
  bench_deliver();
  b->may_finish = true;
  bench_settle();
}

CONTRACT(guards_queues) {
  story("Setup", "a pool of one worker");
  story("Call", "pool_submit() for A and B, and later pool_deliver()");
  play(jobs_in_both_queues, 1, FEW, (struct hazards){.races = true});
}

static void burst(void) {
  if (threads_random(2) == 0) {
    bench_settle();
  }
  bench_submit("A", false);
  bench_submit("B", false);
  bench_submit("C", false);
  bench_settle();
  for (int i = 0; i < 3; i++) {
    bench_record(i)->may_finish = true;
  }
  bench_settle();
}

CONTRACT(wakes_workers) {
  story("Setup", "a pool of three workers");
  story("Call", "pool_submit() for three long jobs, one right after another");
  play(burst, 3, MANY, all);
}

static void submit_another(struct record *record) {
  bench_submit("C", true);
}

static void quick_jobs(void) {
  bench_deliver();
  bench_submit("A", true)->on_done = submit_another;
  bench_submit("B", true);
}

CONTRACT(wakes_the_loop) {
  story("Setup", "two workers, and quick jobs A and B; A's `done` submits C");
  story("Call", "pool_deliver() at the start, and after each loop_wake()");
  play(quick_jobs, 2, MANY, all);
}

static void cancel_in_a_race(void) {
  struct record *a = bench_submit("A", true);
  struct record *b = bench_submit("B", true);
  for (unsigned i = threads_random(12); i > 0; i--) {
    threads_yield();
  }
  bench_cancel(threads_random(2) == 0 ? a : b);
}

CONTRACT(cancel_races) {
  story("Setup", "one worker, and quick jobs A and B");
  story("Call", "pool_cancel() for one, just as the worker may be taking it");
  play(cancel_in_a_race, 1, 2 * MANY, all);
}
