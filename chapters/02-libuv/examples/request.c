// A request: one question about a file, and one answer.
#include <stdio.h>
#include <uv.h>

// region: request
static void on_stat(uv_fs_t *request) {
  int status = (int)request->result;
  printf("%s: %s\n", request->path, status < 0 ? uv_err_name(status) : "found");
  uv_fs_req_cleanup(request);
}

int main(void) {
  uv_loop_t *loop = uv_default_loop();
  uv_fs_t request;
  uv_fs_stat(loop, &request, "/no/such/file", on_stat);

  puts("asked");
  uv_run(loop, UV_RUN_DEFAULT);
  return uv_loop_close(loop);
}
// endregion: request
