// The miniature's contract on the real libuv, whose workers the gate holds.
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "bench.h"
#include "int_map.h"
#include "memory.h"
#include "sim/gate.h"
#include "sim/sim.h"

static uv_loop_t loop;
static struct int_map twins;

static void on_work(uv_work_t *twin) {
  struct pool_job *job = twin->data;
  job->work(job);
}

static void on_done(uv_work_t *twin, int status) {
  struct pool_job *job = twin->data;
  int_map_remove(&twins, (uintptr_t)job);
  free(twin);
  job->done(job, status == UV_ECANCELED);
}

// libuv has one pool to a process, so this works once.
struct pool *pool_new(int count) {
  char size[16];
  (void)snprintf(size, sizeof size, "%d", count);
  setenv("UV_THREADPOOL_SIZE", size, 1);
  struct schedule jobs_never_end;
  schedule_parse("jobs+999999", &jobs_never_end);
  sim_follow(&jobs_never_end);
  uv_loop_init(&loop);
  return NULL;
}

void pool_submit(struct pool *pool, struct pool_job *job) {
  uv_work_t *twin = memory_zeroed(sizeof *twin);
  twin->data = job;
  int_map_put(&twins, (uintptr_t)job, twin);
  uv_queue_work(&loop, twin, on_work, on_done);
}

bool pool_cancel(struct pool *pool, struct pool_job *job) {
  return uv_cancel(int_map_get(&twins, (uintptr_t)job)) == 0;
}

void pool_deliver(struct pool *pool) {
  uv_run(&loop, UV_RUN_NOWAIT);
}

void pool_free(struct pool *pool) {
  uv_loop_close(&loop);
}

static struct job *at_gate(const struct record *record) {
  uv_work_t *twin = int_map_get(&twins, (uintptr_t)record->job);
  struct job *job = gate_jobs();
  while (job->request != &twin->work_req) {
    job = job->next;
  }
  return job;
}

static bool has_started(struct record *record) {
  return record->job == NULL ? record->has_finished
                             : at_gate(record)->state != JOB_QUEUED;
}

static void finish(struct record *record) {
  gate_advance(at_gate(record), JOB_FINISHED);
}

const struct operations oracle_operations = {has_started, finish,
                                             bench_deliver};
