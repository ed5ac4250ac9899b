// Two requests in a row: make a folder, and remove it again.
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

// region: state
struct errand {
  uv_fs_t request;
  uv_loop_t *loop;
  char folder[32]; // The first step finds it out, and the second needs it.
};
// endregion: state

// region: callbacks
static void after_rmdir(uv_fs_t *request) {
  puts(request->result == 0 ? "removed it" : "could not remove it");
  uv_fs_req_cleanup(request);
  free(request->data);
}

static void after_mkdtemp(uv_fs_t *request) {
  struct errand *errand = request->data;
  ssize_t result = request->result;
  (void)snprintf(errand->folder, sizeof errand->folder, "%s", request->path);
  uv_fs_req_cleanup(request);
  if (result < 0) {
    free(errand);
    return;
  }
  puts("made a folder");
  uv_fs_rmdir(errand->loop, request, errand->folder, after_rmdir);
}
// endregion: callbacks

// region: start
static void errand_start(uv_loop_t *loop) {
  struct errand *errand = calloc(1, sizeof *errand);
  errand->request.data = errand;
  errand->loop = loop;
  uv_fs_mkdtemp(loop, &errand->request, "/tmp/errand-XXXXXX", after_mkdtemp);
}
// endregion: start

int main(void) {
  errand_start(uv_default_loop());
  puts("errand_start() has returned");
  return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
