#include "job.h"

#include <string.h>

#include "js_engine.h"
#include "request.h"

struct queued_job {
  struct task task;
  uv_work_t work;
  js_ref *lent;
  struct job job[]; // The whole of the binding's struct.
};

static void on_worker(uv_work_t *work) {
  struct job *job = CONTAINER_OF(work, struct queued_job, work)->job;
  job->work(job);
}

static void after_work(uv_work_t *work, int status) {
  struct queued_job *queued = CONTAINER_OF(work, struct queued_job, work);
  struct js_scope scope;
  js_scope_open(&scope);
  js_value outcome = queued->job->outcome(queued->job);
  js_drop(queued->lent);
  request_finish(&queued->task, 1, &outcome);
  js_scope_close(&scope);
}

js_value job_run(const struct task_kind *kind, struct job *job, size_t size,
                 js_value lent, js_value callback) {
  if (!js_is_function(callback)) {
    job->work(job);
    return job->outcome(job);
  }
  struct queued_job *queued =
      (struct queued_job *)task_new(kind, sizeof *queued + size, callback);
  queued->lent = js_keep(lent);
  memcpy(queued->job, job, size);
  uv_queue_work(uv_default_loop(), &queued->work, on_worker, after_work);
  return js_undefined();
}
