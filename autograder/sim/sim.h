// Virtual time. Linked into the grader's host, or preloaded into real Node, it
// takes over the main thread's clocks and its waiting. Time then moves in whole
// milliseconds, and for three reasons only: the schedule says so, the loop has
// nothing to do but sleep, or the JavaScript program has been busy.
#pragma once

#include <stdint.h>

#include "sim/schedule.h"

// Stops the calling thread's clock. Do this before anything reads it.
void sim_freeze(void);

void sim_follow(const struct schedule *schedule);

// The program has reached the next point of this kind.
void sim_reach(enum point_kind kind);

// The main script is over. Only the first call counts.
void sim_reach_start(void);

// The program has done a little work, such as reading the clock. Enough of
// that moves the clock on, so that a busy-wait ends.
void sim_work(void);

void sim_advance(uint64_t ms);
uint64_t sim_elapsed_ms(void);

// Ways in which a loop fails to get anywhere. If `sim_on_trouble` is NULL or
// returns, the run goes on as it would have.
enum sim_trouble {
  SIM_STUCK,    // It is about to wait for ever, with nothing to wait for.
  SIM_SPINNING, // It has polled again and again without sleeping or working.
};
extern void (*sim_on_trouble)(enum sim_trouble trouble);

// For syscalls.c. Polls by calling `look`, which takes a timeout, and returns
// its result; but sleeps in virtual time.
int sim_poll(int timeout_ms, int (*look)(void *what, int timeout_ms),
             void *what);

// For syscalls.c: is the caller the thread whose time is virtual?
bool sim_owns_thread(void);

// For syscalls.c: the loop whose requests sim_poll() waits for, or NULL.
extern struct uv_loop_s *sim_running_loop;
