// One function that decides what comes next, and a fresh request and buffer
// for every step.
#include <stdlib.h>

#include "capstone.h"
#include "memory.h"

struct job {
  uv_loop_t *loop;
  struct task *task;
  uv_file file;
  uint64_t start, length, sent;
  char *buffer;
  int outcome; // -1 while it goes on.
  int error;
};

static void step(struct job *job);

static void wrote(void *context, int status) {
  struct job *job = context;
  if (status < 0) {
    job->outcome = CAPSTONE_WRITE_FAILED;
    job->error = status;
  }
  step(job);
}

static void completed(uv_fs_t *request) {
  struct job *job = request->data;
  int count = (int)uv_fs_get_result(request);
  uv_fs_req_cleanup(request);
  free(request);
  if (job->outcome >= 0) {
    struct job last = *job;
    free(job);
    capstone_finish(last.task, last.outcome, last.error);
    return;
  }
  struct tcp *tcp = count > 0 ? capstone_client(job->task, count) : NULL;
  if (tcp == NULL) {
    job->error = count < 0 ? count : 0;
    job->outcome = count < 0 ? CAPSTONE_READ_FAILED : CAPSTONE_CALLED_OFF;
    job->outcome = count == 0 ? CAPSTONE_SENT : job->outcome;
    step(job);
    return;
  }
  job->sent += count;
  int result = tcp_write(tcp, &(uv_buf_t){job->buffer, count}, 1, wrote, job);
  if (result <= 0) {
    wrote(job, result);
  }
}

static void step(struct job *job) {
  uv_fs_t *request = memory_zeroed(sizeof *request);
  request->data = job;
  free(job->buffer);
  if (job->outcome < 0 && job->sent == job->length) {
    job->outcome = CAPSTONE_SENT;
  }
  if (job->outcome >= 0) {
    uv_fs_close(job->loop, request, job->file, completed);
    return;
  }
  uint64_t size = job->length - job->sent;
  size = size > CAPSTONE_CHUNK ? CAPSTONE_CHUNK : size;
  job->buffer = memory_zeroed(size);
  uv_fs_read(job->loop, request, job->file, &(uv_buf_t){job->buffer, size}, 1,
             (int64_t)(job->start + job->sent), completed);
}

void capstone_send(uv_loop_t *loop, uv_file file, int64_t offset,
                   uint64_t length, struct task *task) {
  struct job *job = memory_zeroed(sizeof *job);
  *job = (struct job){loop, task, file, offset, length, .outcome = -1};
  step(job);
}
