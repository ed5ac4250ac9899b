// Asks libuv to watch a pipe, and then a file.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

// region: watch
static void try_to_watch(uv_poll_t *handle, const char *name, int fd) {
  int status = uv_poll_init(uv_default_loop(), handle, fd);
  printf("%s: %s\n", name, status == 0 ? "yes" : uv_strerror(status));
}

int main(int argc, char *argv[]) {
  static uv_poll_t handles[2];
  int ends[2];
  if (pipe(ends) != 0) {
    return 1;
  }
  try_to_watch(&handles[0], "a pipe", ends[0]);
  try_to_watch(&handles[1], "a file", open(argv[0], O_RDONLY));
  return 0;
}
// endregion: watch
