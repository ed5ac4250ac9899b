// One file request, which fails.
#include <stdio.h>
#include <uv.h>

// region: step
static void after_stat(uv_fs_t *request) {
  if (request->result < 0) {
    printf("result: %s\n", uv_err_name((int)request->result));
  } else {
    printf("size: %lu\n", request->statbuf.st_size);
  }
  uv_fs_req_cleanup(request);
}

int main(void) {
  uv_loop_t *loop = uv_default_loop();
  uv_fs_t request; // Safe here only because main() outlasts the loop.
  int status = uv_fs_stat(loop, &request, "/no/such/file", after_stat);
  printf("uv_fs_stat() returned %d\n", status);
  return uv_run(loop, UV_RUN_DEFAULT);
}
// endregion: step
