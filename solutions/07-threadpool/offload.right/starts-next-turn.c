// Each job is one block. It waits in a queue of ours until an idle handle hands
// it to libuv in the next turn, much as if it were started from setImmediate.
#include "offload.h"

#include <stdlib.h>
#include <string.h>

#include "queue.h"

struct offload {
  uv_work_t work;
  struct link link;
  struct task *task;
  struct offload_input input;
  int result;
  char key[]; // The copies of the input follow it.
};

static struct queue unsent = QUEUE_EMPTY(unsent);

static void hash(uv_work_t *work) {
  struct offload *job = (struct offload *)work;
  job->result = offload_derive(&job->input, job->key);
}

static void report(uv_work_t *work, int unused) {
  struct offload *job = (struct offload *)work;
  offload_finish(job->task, job->result, job->key, job->input.key_size);
  free(job);
}

static void free_handle(uv_handle_t *handle) {
  free(handle);
}

static void send_all(uv_idle_t *idle) {
  for (struct link *link; (link = queue_pop(&unsent)) != NULL;) {
    struct offload *job = CONTAINER_OF(link, struct offload, link);
    if (job->work.data == job) {
      report(&job->work, 0);
    } else {
      uv_queue_work(idle->loop, &job->work, hash, report);
    }
  }
  uv_close((uv_handle_t *)idle, free_handle);
}

static const char *append(char **end, const char *bytes, size_t size) {
  *end += size;
  return memcpy(*end - size, bytes, size);
}

struct offload *offload_start(uv_loop_t *loop,
                              const struct offload_input *input,
                              struct task *task) {
  size_t digest_size = strlen(input->digest) + 1;
  struct offload *job =
      calloc(1, sizeof *job + input->key_size + input->password_size +
                    input->salt_size + digest_size);
  *job =
      (struct offload){.task = task, .input = *input, .result = UV_ECANCELED};
  char *end = job->key + input->key_size;
  job->input.password = append(&end, input->password, input->password_size);
  job->input.salt = append(&end, input->salt, input->salt_size);
  job->input.digest = append(&end, input->digest, digest_size);
  if (queue_is_empty(&unsent)) {
    uv_idle_t *idle = malloc(sizeof *idle);
    uv_idle_init(loop, idle);
    uv_idle_start(idle, send_all);
  }
  queue_push(&unsent, &job->link);
  return job;
}

bool offload_cancel(struct offload *job) {
  if (job->link.next == NULL) {
    return uv_cancel((uv_req_t *)job) != UV_EBUSY;
  }
  job->work.data = job; // The mark of one that is not to be sent.
  return true;
}
