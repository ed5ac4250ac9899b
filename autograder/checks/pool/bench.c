#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

#include "memory.h"

struct test_job {
  struct pool_job job;
  struct record *record;
};

bool bench_minds_locks = true;

static struct pool *pool;
static int worker_count;
static struct record records[MOST_JOBS];
static int record_count;
static int delivered_count;
static bool is_woken;
static bool is_delivering;

// On libuv the threads are real, and there is nothing to check.
static bool is_miniature(void) {
  return &oracle_operations == NULL;
}

static void require(bool holds, const struct record *record,
                    const char *complaint) {
  if (!holds) {
    threads_fail(NULL, "wrong_result", "Job %s %s", record->name, complaint);
  }
}

static void check_returned(const char *function) {
  if (threads_held_lock() != NULL) {
    threads_fail(threads_held_lock(), "hang",
                 "Deadlock: %s() returned with a lock still held, so no "
                 "worker can take it.",
                 function);
  }
}

static void check_unlocked(const struct record *record, const char *callback,
                           const char *harm) {
  if (bench_minds_locks && threads_held_lock() != NULL) {
    threads_fail(threads_held_lock(), "blocked",
                 "Job %s's `%s` was called with a lock held. %s", record->name,
                 callback, harm);
  }
}

void loop_wake(void) {
  threads_yield();
  threads_note("calls loop_wake()");
  is_woken = true;
  threads_yield();
}

static void work(struct pool_job *job) {
  struct record *record = ((struct test_job *)job)->record;
  if (is_miniature()) {
    threads_note("starts the work of %s", record->name);
    if (threads_current() == 0) {
      threads_fail(NULL, "blocked", "Job %s's work ran on the loop's thread.",
                   record->name);
    }
    require(!record->has_started, record, "was worked on twice.");
    require(!record->is_cancelled, record,
            "was worked on, though pool_cancel() had returned true.");
    check_unlocked(record, "work",
                   "Until it returns, everyone who needs that lock must wait, "
                   "and that includes the loop.");
    record->has_started = true;
    threads_await(&record->may_finish);
    threads_note("ends the work of %s", record->name);
  }
  record->has_finished = true;
}

static void done(struct pool_job *job, bool was_cancelled) {
  struct record *record = ((struct test_job *)job)->record;
  threads_note("calls `done` for %s", record->name);
  require(threads_current() == 0, record, "had its `done` called on a worker.");
  require(is_delivering, record,
          "had its `done` called from somewhere other than pool_deliver().");
  require(record->has_finished || record->is_cancelled, record,
          "was delivered before its work was over.");
  require(was_cancelled == record->is_cancelled, record,
          was_cancelled ? "was not cancelled, but `done` was told that it was."
                        : "was cancelled, but `done` was not told so.");
  check_unlocked(record, "done",
                 "No worker can use that lock meanwhile, and a callback that "
                 "needs it would deadlock.");
  record->job = NULL;
  delivered_count++;
  free(job);
  if (record->on_done != NULL) {
    is_delivering = false;
    record->on_done(record);
    is_delivering = true;
  }
}

void bench_open(int workers, unsigned seed, struct hazards hazards) {
  threads_begin(seed, hazards);
  worker_count = workers;
  record_count = delivered_count = 0;
  is_woken = false;
  pool = pool_new(workers);
  check_returned("pool_new");
}

void bench_close(void) {
  threads_note("calls pool_free()");
  pool_free(pool);
  pool = NULL;
  threads_end();
}

struct record *bench_record(int n) {
  return n >= 0 && n < record_count ? &records[n] : NULL;
}

struct record *bench_submit(const char *name, bool may_finish) {
  struct record *record = &records[record_count++];
  struct test_job *job = memory_zeroed(sizeof *job);
  *job = (struct test_job){{.work = work, .done = done}, record};
  *record = (struct record){.job = &job->job, .may_finish = may_finish};
  (void)snprintf(record->name, sizeof record->name, "%s", name);
  threads_note("calls pool_submit() for %s", record->name);
  pool_submit(pool, record->job);
  check_returned("pool_submit");
  return record;
}

bool bench_cancel(struct record *record) {
  threads_note("calls pool_cancel() for %s", record->name);
  record->was_asked_to_cancel = true;
  record->is_cancelled = pool_cancel(pool, record->job);
  check_returned("pool_cancel");
  require(!record->is_cancelled || !record->has_started, record,
          "had been taken by a worker, but pool_cancel() returned true.");
  return record->is_cancelled;
}

void bench_settle(void) {
  if (!is_miniature()) {
    return;
  }
  threads_settle();
  int busy = 0;
  const struct record *waiting = NULL;
  for (const struct record *r = records; r < records + record_count; r++) {
    bool is_working = r->has_started && !r->has_finished;
    busy += is_working;
    require(busy <= worker_count, r, "started with every worker busy.");
    if (waiting == NULL && !r->has_started && !r->is_cancelled) {
      waiting = r;
    }
  }
  if (waiting != NULL && busy < worker_count) {
    threads_fail(NULL, "hang",
                 "A lost wake-up: job %s has not been started, though a worker "
                 "is free. Nobody is left to wake that worker.",
                 waiting->name);
  }
}

void bench_deliver(void) {
  is_woken = false;
  threads_note("calls pool_deliver()");
  is_delivering = true;
  pool_deliver(pool);
  is_delivering = false;
  check_returned("pool_deliver");
}

static void fail_asleep(void) {
  bench_settle();
  const struct record *r = records;
  while (r + 1 < records + record_count &&
         (r->job == NULL || !(r->has_finished || r->is_cancelled))) {
    r++;
  }
  threads_fail(NULL, "hang",
               "A lost wake-up: job %s is over, but has not been delivered. "
               "The loop is asleep, and no loop_wake() is on its way.",
               r->name);
}

static void poll_miniature(void) {
  for (int before = delivered_count; delivered_count == before;) {
    if (!threads_await(&is_woken)) {
      fail_asleep();
    }
    bench_deliver();
  }
}

void bench_run(void) {
  while (delivered_count < record_count) {
    poll_miniature();
  }
}

static bool has_started(struct record *record) {
  return record->has_started;
}

static void finish(struct record *record) {
  record->may_finish = true;
  bench_settle();
}

const struct operations bench_operations = {has_started, finish,
                                            poll_miniature};
