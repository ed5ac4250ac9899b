// Virtual time. Linked into the grader's host, or preloaded into real Node, it
// takes over the main thread's clocks and its waiting. Time then moves in whole
// milliseconds, and for three reasons only: the schedule says so, the loop has
// nothing to do but sleep, or the program or its pool has been busy.
#pragma once

#include <stdint.h>

#include "sim/moment.h"
#include "sim/schedule.h"

// Stops the calling thread's clock. Do this before anything reads it.
void sim_freeze(void);

// A contract may call this too, before it submits its jobs.
void sim_follow(const struct schedule *schedule);

// The program has reached the next point of this kind.
void sim_reach(enum step_kind kind);

// The same, with a detail for the timeline (moment.h).
void sim_reach_with(enum step_kind kind, int64_t detail);

// The main script is over. Only the first call counts.
void sim_reach_start(void);

// The program has done a little work, such as reading the clock. Enough of
// that moves the clock on, so that a busy-wait ends.
void sim_work(void);

void sim_advance(uint64_t ms);
uint64_t sim_elapsed_ms(void);

// How many pool jobs have been submitted whose callbacks have yet to start.
unsigned sim_jobs_outstanding(void);

// How many have been submitted in all.
unsigned sim_jobs_submitted(void);

// Ways in which a loop fails to get anywhere. If `sim_on_trouble` is NULL or
// returns, the run goes on as it would have.
enum sim_trouble {
  SIM_STUCK,    // It is about to wait for ever, with nothing to wait for.
  SIM_SPINNING, // It has polled again and again without sleeping or working.
};
extern void (*sim_on_trouble)(enum sim_trouble trouble);

// What `./loopbook trace` is shown, on the loop's thread. `job` (gate.h) is
// NULL for a poll.
enum sim_sight {
  SIGHT_POLL_BEGINS,
  SIGHT_POLL_ENDS,
  SIGHT_JOB_SUBMITTED,
  SIGHT_JOB_STARTED,
  SIGHT_JOB_FINISHED,
  SIGHT_JOB_REPORTS,
};
struct job;
extern void (*sim_on_sight)(enum sim_sight sight, const struct job *job);
void sim_show(enum sim_sight sight, const struct job *job);

// For syscalls.c. Polls by calling `look`, which takes a timeout, and returns
// its result; but sleeps in virtual time.
int sim_poll(int timeout_ms, int (*look)(void *what, int timeout_ms),
             void *what);

// For syscalls.c: is the caller the thread whose time is virtual?
bool sim_owns_thread(void);

// For resolver.c: has any thread called sim_freeze()?
bool sim_is_on(void);

// For the pool.
const struct schedule *sim_schedule(void);
unsigned sim_callbacks_ended(void);
void sim_note(enum moment_kind kind, unsigned number, int64_t detail);
void sim_reach_numbered(enum step_kind kind, unsigned number, int64_t detail);
