#include "sim/job_type.h"

#include <stddef.h>

#include "sim/moment.h"

#define AROUND(type, work) ((type *)((char *)(work) - offsetof(type, work_req)))

// Guesses go from the smallest offset up, so a wrong one still looks inside the
// real request.
_Static_assert(offsetof(uv_work_t, work_req) <=
                       offsetof(uv_random_t, work_req) &&
                   offsetof(uv_random_t, work_req) <=
                       offsetof(uv_fs_t, work_req),
               "libuv's requests have changed shape");

int job_type(struct uv__work *work) {
  const uv_work_t *plain = AROUND(uv_work_t, work);
  if (plain->type == UV_WORK && plain->loop == work->loop) {
    return JOB_TYPE_OTHER;
  }
  const uv_random_t *random = AROUND(uv_random_t, work);
  if (random->type == UV_RANDOM && random->loop == work->loop) {
    return JOB_TYPE_OTHER;
  }
  return AROUND(uv_fs_t, work)->fs_type;
}
