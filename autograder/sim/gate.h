// A gate in libuv's own thread pool. A worker that claims a job stops just
// before doing it, and again before reporting it, until it is told to go on.
// The pool's size, its queue, uv_cancel() and the cap on look-ups stay libuv's.
//
// Only jobs from the thread whose time is virtual are gated, and all of this
// is for that thread. Whenever it runs, every worker is idle or at the gate.
#pragma once

#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

enum job_state {
  JOB_QUEUED,   // Or cancelled.
  JOB_CLAIMED,  // A worker has it, and has done nothing yet.
  JOB_ACTED,    // It has had its effect.
  JOB_FINISHED, // Its loop has been told.
};

// A job lasts from its submission until its callback starts.
struct job {
  struct job *next;
  unsigned number;
  int type; // As in moment.h.
  enum job_state state;
  int thread; // Which worker has claimed it, counted from 1.
  // For jobs.c:
  bool has_started;
  bool is_due;
  uint64_t started_ms;
  unsigned callbacks_before; // How many had ended when it started.
  // For gate.c:
  struct uv__work *request;
  void (*work)(struct uv__work *request);
  void (*done)(struct uv__work *request, int status);
  sem_t *go;
};

// The oldest job, or NULL.
struct job *gate_jobs(void);

// How many jobs have ever been submitted.
unsigned gate_submitted(void);

// For a worker: the number of the job that it is doing.
unsigned gate_own_job(void);

// Lets a job that a worker holds go on until it is in `state`, and waits until
// the pool is still again.
void gate_advance(struct job *job, enum job_state state);
