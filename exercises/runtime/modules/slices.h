// Exercise slices: crypto.checkPrime, by trial division, a slice at a time.
// Loop thread only: this exercise has no pool to turn to.
//
// A job tries divisors, up to the square root of its candidate, and makes every
// one of those divisions with slices_divides(). It may skip divisors that
// cannot matter. 0 and 1 are not prime.
#pragma once

#include <uv.h>

#include "task.h"

// region: budget
enum { SLICES_BUDGET = 1000 }; // Divisions in one turn of the loop.

// 1. All the jobs together make at most SLICES_BUDGET divisions in a turn.
// 2. If there are any, they make at least half as many, unless one of them
//    starts or finishes in that turn.
// 3. Jobs take turns: while there are N, each makes a division, or finishes,
//    at least once in any N turns in a row.
// 4. A job that a job's callback starts does not finish in that same turn.
// 5. While a job is unfinished, the loop is alive and poll does not sleep.
//    When none is, nothing of yours keeps the loop alive or poll awake.
// endregion: budget
//
// The grader also stops any turn in which your file takes 100,000 steps (basic
// blocks), which is a hundred for each division.

// region: contract
// Called once, before the first job. Given code closes any handle that is still
// open when the program ends.
void slices_open(uv_loop_t *loop);

// Starts a job, and returns without dividing. Later, you call slices_finish()
// with `task`, exactly once, and free what you allocated for the job.
void slices_start(uint64_t candidate, struct task *task);
// endregion: contract

// crypto.checkPrimeSync(), which is meant to block. It is written for you.
bool slices_check_now(uint64_t candidate);

// region: given
// Given. One unit of work: is `candidate` a multiple of `divisor`?
bool slices_divides(uint64_t divisor, uint64_t candidate);

// Given. Calls the task's callback with the answer, runs the ticks and promise
// jobs that it queued, and frees the task. Any of those may start more jobs.
void slices_finish(struct task *task, bool is_prime);
// endregion: given

// The rest is for given code.

// slices_start() with a new task, after slices_open() if this is the first.
void slices_submit(uint64_t candidate, js_value callback);

// How many times slices_divides() has been called.
uint64_t slices_division_count(void);
