// A pool under test, and the loop and the jobs around it. Whatever breaks
// pool.h while these run ends the run, with a sentence that says what.
#pragma once

#include "pool.h"
#include "scheduler.h"

enum { MOST_JOBS = 256 };

// What we know of a job. It outlives the job, which is freed by its `done`.
struct record {
  char name[16];
  struct pool_job *job; // NULL once it has been delivered.
  bool may_finish;      // Its work lasts until this is true.
  bool has_started;
  bool has_finished;
  bool was_asked_to_cancel;
  bool is_cancelled;
  void (*on_done)(struct record *record);
};

// Is it a failure to call `work`, or `done`, with a lock held?
extern bool bench_minds_locks;

void bench_open(int workers, unsigned seed, struct hazards hazards);
void bench_close(void);

struct record *bench_submit(const char *name, bool may_finish);
bool bench_cancel(struct record *record);

// The nth record, or NULL.
struct record *bench_record(int n);

// Lets the workers go on until they rest. None may sleep while a job waits.
void bench_settle(void);

void bench_deliver(void);

// Is the loop until every job has been delivered. All must be able to finish.
void bench_run(void);

// The steps that differ between the miniature's threads and libuv's.
struct operations {
  bool (*has_started)(struct record *record);
  void (*finish)(struct record *record); // Returns once it is announced.
  void (*poll)(void);                    // Sleeps until a job is delivered.
};
extern const struct operations bench_operations;

// Only the oracle defines this.
extern const struct operations oracle_operations __attribute__((weak));
