// The hash itself, and the way from a finished job back into JavaScript.
#include "offload.h"

#include <stdlib.h>
#include <string.h>

#include <openssl/evp.h>

#include "int_map.h"
#include "js_data.h"
#include "js_engine.h"
#include "memory.h"
#include "request.h"

static struct int_map jobs_by_task;

// region: derive
int offload_derive(const struct offload_input *input, char *key) {
  const EVP_MD *digest = EVP_get_digestbyname(input->digest);
  bool derived =
      digest != NULL && input->key_size > 0 &&
      PKCS5_PBKDF2_HMAC(input->password, (int)input->password_size,
                        (const unsigned char *)input->salt,
                        (int)input->salt_size, input->iterations, digest,
                        (int)input->key_size, (unsigned char *)key) == 1;
  return derived ? 0 : UV_EINVAL;
}
// endregion: derive

static js_value copy_of(const char *key, size_t size) {
  char *copy = memory_zeroed(size + 1);
  if (size > 0) {
    memcpy(copy, key, size);
  }
  return js_adopt(copy, size);
}

// region: finish
void offload_finish(struct task *task, int status, const char *key,
                    size_t key_size) {
  struct js_scope scope;
  js_scope_open(&scope);
  int_map_remove(&jobs_by_task, task->id);
  js_value outcome = status == 0 ? copy_of(key, key_size) : js_number(status);
  request_finish(task, 1, &outcome);
  js_scope_close(&scope);
}
// endregion: finish

void offload_submit(const struct offload_input *input, js_value callback) {
  static const struct task_kind kind = {.name = "crypto.pbkdf2"};
  struct task *task = task_new(&kind, sizeof *task, callback);
  uint64_t id = task->id;
  struct offload *job = offload_start(uv_default_loop(), input, task);
  if (job != NULL && task_find(id) != NULL) {
    int_map_put(&jobs_by_task, id, job);
  }
}

void offload_close(void) {
  size_t count = jobs_by_task.count;
  void **jobs = int_map_values(&jobs_by_task);
  for (size_t i = 0; i < count; i++) {
    offload_cancel(jobs[i]);
  }
  free((void *)jobs);
}
