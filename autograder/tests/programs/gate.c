// Uses the gate as a contract does: after a fork, and on a loop of its own.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "sim/sim.h"

static uv_work_t requests[6];

static void work(uv_work_t *request) {}

static void work_at_exit(uv_work_t *request) {
  printf("ran at exit\n");
}

static void done(uv_work_t *request, int status) {
  printf("%d %s at %d\n", (int)(request - requests) + 1,
         status == 0 ? "done" : "cancelled", (int)sim_elapsed_ms());
}

static const char *cancel(uv_work_t *request) {
  int status = uv_cancel((uv_req_t *)request);
  return status == 0 ? "ok" : uv_err_name(status);
}

int main(void) {
  sim_freeze();
  if (fork() != 0) {
    int status = 1;
    wait(&status);
    return status != 0;
  }
  struct schedule schedule;
  schedule_parse("jobs+10,job1-after-job6", &schedule);
  sim_follow(&schedule);
  static uv_loop_t loop;
  uv_loop_init(&loop);
  for (int i = 0; i < 6; i++) {
    uv_queue_work(&loop, &requests[i], work, done);
  }
  printf("cancel started: %s\n", cancel(&requests[3]));
  printf("cancel queued: %s\n", cancel(&requests[4]));
  printf("outstanding: %u\n", sim_jobs_outstanding());
  uv_run(&loop, UV_RUN_DEFAULT);
  printf("outstanding: %u\n", sim_jobs_outstanding());
  uv_queue_work(&loop, &requests[0], work_at_exit, done);
  return 0;
}
