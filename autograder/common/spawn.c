#include "common/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"

enum { MOST_CAPTURED = 4 << 20, TOOL_SECONDS = 120 };

static void plan_descriptors(posix_spawn_file_actions_t *actions,
                             const int fds[SPAWN_MOST_FDS],
                             int copies[SPAWN_MOST_FDS]) {
  for (int i = 0; i < SPAWN_MOST_FDS; i++) {
    // A copy above the targets cannot be overwritten before its turn.
    copies[i] =
        fds[i] < 0 ? -1 : fcntl(fds[i], F_DUPFD_CLOEXEC, SPAWN_MOST_FDS);
    if (copies[i] < 0) {
      posix_spawn_file_actions_addopen(actions, i, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(actions, copies[i], i);
    }
  }
}

static pid_t spawn_in(const char *folder, const char *const argv[],
                      struct strings variables, const int fds[SPAWN_MOST_FDS]) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder);
  int copies[SPAWN_MOST_FDS];
  plan_descriptors(&actions, fds, copies);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  pid_t pid = 0;
  int error = posix_spawn(&pid, argv[0], &actions, &attributes,
                          (char *const *)argv, (char *const *)variables.items);
  if (error != 0) {
    fail_grader("cannot start %s: %s. Run `make` first.", argv[0],
                strerror(error));
  }
  posix_spawn_file_actions_destroy(&actions);
  for (int i = 0; i < SPAWN_MOST_FDS; i++) {
    if (copies[i] >= 0) {
      close(copies[i]);
    }
  }
  return pid;
}

pid_t spawn(const char *const argv[], struct strings variables,
            const int fds[SPAWN_MOST_FDS]) {
  strings_add(&variables, "LC_ALL=C");
  strings_add(&variables, "TZ=UTC");
  strings_add(&variables, format("TMPDIR=%s", file_scratch()));
  return spawn_in(".", argv, variables, fds);
}

static bool sets_the_same(struct strings variables, const char *entry) {
  for (size_t i = 0; i < variables.count; i++) {
    if (strncmp(variables.items[i], entry, strcspn(entry, "=") + 1) == 0) {
      return true;
    }
  }
  return false;
}

pid_t spawn_for_user(const char *const argv[], struct strings variables,
                     const int fds[SPAWN_MOST_FDS], const char *folder) {
  for (char **entry = environ; *entry != NULL; entry++) {
    if (!sets_the_same(variables, *entry)) {
      strings_add(&variables, *entry);
    }
  }
  return spawn_in(folder, argv, variables, fds);
}

bool spawn_wait(pid_t pid, int seconds, int *status) {
  struct pollfd end = {(int)syscall(SYS_pidfd_open, pid, 0), POLLIN, 0};
  bool is_in_time = end.fd < 0 || poll(&end, 1, seconds * 1000) != 0;
  if (end.fd >= 0) {
    close(end.fd);
  }
  if (!is_in_time) {
    kill(-pid, SIGKILL);
  }
  waitpid(pid, status, 0);
  return is_in_time;
}

bool spawn_tool(const char *const argv[], const char **output) {
  int capture = spawn_capture();
  pid_t pid = spawn(argv, (struct strings){0},
                    (int[SPAWN_MOST_FDS]){-1, capture, capture, -1, -1});
  int status = 0;
  if (!spawn_wait(pid, TOOL_SECONDS, &status) || WIFSIGNALED(status)) {
    fail_grader("%s was killed, or took over %d s", argv[0], TOOL_SECONDS);
  }
  *output = spawn_take(capture, NULL);
  close(capture);
  return status == 0;
}

int spawn_capture(void) {
  int fd = memfd_create("loopbook", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  if (fd < 0) {
    fail_grader("cannot make a file in memory: %s", strerror(errno));
  }
  return fd;
}

void *spawn_share(size_t size, int *fd) {
  *fd = spawn_capture();
  void *memory =
      ftruncate(*fd, (off_t)size) != 0 ||
              fcntl(*fd, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) != 0
          ? MAP_FAILED
          : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, *fd, 0);
  if (memory == MAP_FAILED) {
    fail_grader("cannot share memory: %s", strerror(errno));
  }
  return memory;
}

const char *spawn_take(int capture, size_t *size) {
  lseek(capture, 0, SEEK_SET);
  const char *text = file_read_fd(capture, MOST_CAPTURED, size);
  if (text == NULL || ftruncate(capture, 0) != 0) {
    fail_grader("cannot read a child's output: %s", strerror(errno));
  }
  lseek(capture, 0, SEEK_SET);
  return text;
}
