#include "confine/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fail.h"
#include "confine/jail.h"
#include "confine/landlock.h"

static enum confinement way;

static struct {
  const char *path;
  mode_t mode;
} closed[4];
static size_t closed_count;
static pid_t closer;

enum confinement confine_way(void) {
  return way;
}

static void reopen(void) {
  for (size_t i = 0; i < closed_count && closer == getpid(); i++) {
    chmod(closed[i].path, closed[i].mode);
  }
}

static void close_to_others(const char *path) {
  struct stat info;
  if (path == NULL || stat(path, &info) != 0 || (info.st_mode & 07) == 0) {
    return;
  }
  if (chmod(path, info.st_mode & ~07U) != 0) {
    fail_grader("submissions cannot be confined: there is no Landlock, and %s "
                "cannot be closed to other users (%s)",
                realpath(path, NULL), strerror(errno));
  }
  closed[closed_count].path = path;
  closed[closed_count++].mode = info.st_mode;
}

// Only permissions then keep the compiler from what is secret. The lock is held
// to the end, so that no other grader opens those folders meanwhile.
static void close_secrets(const struct assignment *assignment) {
  int lock = open(".", O_RDONLY | O_CLOEXEC);
  if (lock < 0 || flock(lock, LOCK_EX) != 0) {
    fail_grader("cannot lock the checkout: %s", strerror(errno));
  }
  closer = getpid();
  (void)atexit(reopen);
  close_to_others(".");
  close_to_others("build");
  close_to_others(assignment->path);
  close_to_others(assignment->private_folder);
}

void confine_begin(const struct assignment *assignment, bool is_alone) {
  if (landlock_version() > 0) {
    way = CONFINE_BY_LANDLOCK;
  } else if (geteuid() == 0 && is_alone) {
    way = CONFINE_BY_USER;
    close_secrets(assignment);
  } else {
    fail_grader(
        "submissions cannot be confined, so none was run. Landlock is not to "
        "be had here (%s). It needs Linux 5.13 or later, with \"landlock\" in "
        "the kernel's lsm= list, and a container that allows it. Without it, "
        "only root can grade, and only one submission in a container. See "
        "book/manual/confinement.md.",
        strerror(errno));
  }
  // A fault in the confinement must not pass for a student's compile error.
  const char *output = "";
  struct jail *jail = jail_open();
  if (!jail_run_tool(jail,
                     (const char *[]){"build/toolchain/bin/gcc", "-xc", "-S",
                                      "-include", "uv.h", "-isystem",
                                      "build/toolchain/include", "/dev/null",
                                      "-o-", NULL},
                     &output)) {
    fail_grader("the compiler does not work when it is confined:\n%s", output);
  }
  jail_close(jail);
}
