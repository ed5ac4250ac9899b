// Two jobs for one worker, and an attempt to cancel each.
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

// These two keep the worker inside the first job until we have tried.
static uv_sem_t has_started;
static uv_sem_t may_finish;

// region: cancel
static void work(uv_work_t *job) { // On a worker.
  uv_sem_post(&has_started);
  uv_sem_wait(&may_finish);
}

static void after_work(uv_work_t *job, int status) { // On the loop's thread.
  printf("%s ends: %s\n", (char *)job->data,
         status == 0 ? "0" : uv_err_name(status));
}

static void cancel(uv_work_t *job) {
  int result = uv_cancel((uv_req_t *)job);
  printf("cancel %s: %s\n", (char *)job->data,
         result == 0 ? "0" : uv_err_name(result));
}
// endregion: cancel

int main(void) {
  setenv("UV_THREADPOOL_SIZE", "1", 1);
  uv_sem_init(&has_started, 0);
  uv_sem_init(&may_finish, 0);
  // region: main
  uv_work_t first = {.data = "first"};
  uv_work_t second = {.data = "second"};
  uv_queue_work(uv_default_loop(), &first, work, after_work);
  uv_queue_work(uv_default_loop(), &second, work, after_work);
  uv_sem_wait(&has_started);
  cancel(&first);
  cancel(&second);
  uv_sem_post(&may_finish);
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
  // endregion: main
  return uv_loop_close(uv_default_loop());
}
