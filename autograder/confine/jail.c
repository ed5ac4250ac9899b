#include "confine/jail.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "confine/confine.h"

enum { TOOL_SECONDS = 300 };

struct jail {
  const char *folder;
  struct strings readable;
  struct ledger *ledger;
  int ledger_fd;
  unsigned runs;
  pid_t warden; // 0 while there is none.
  int status;
};

static bool is_by_user(void) {
  return confine_way() == CONFINE_BY_USER;
}

const char *jail_path(const struct jail *jail, const char *name) {
  return format("%s/%s", jail->folder, name);
}

const char *jail_path_inside(const struct jail *jail, const char *name) {
  return is_by_user() ? format("/%s", name) : jail_path(jail, name);
}

static void make_link(const char *target, const char *path) {
  file_make_folders_of(path);
  if (target == NULL || symlink(target, path) != 0) {
    fail_grader("cannot make the link %s: %s", path, strerror(errno));
  }
}

static void share_by_link(struct jail *jail, const char *path) {
  const char *target = realpath(path, NULL);
  make_link(target, jail_path(jail, path));
  strings_add(&jail->readable, target);
}

// Not in TMPDIR, which another user may be unable to reach.
struct jail *jail_open(void) {
  struct jail *jail = allocate(1, sizeof *jail);
  jail->folder =
      mkdtemp(format("%s/loopbook-jail-XXXXXX", realpath("/tmp", NULL)));
  if (jail->folder == NULL || mkdir(jail_path(jail, "tmp"), 0700) != 0) {
    fail_grader("cannot make a folder in /tmp: %s", strerror(errno));
  }
  jail->ledger = spawn_share(sizeof *jail->ledger, &jail->ledger_fd);
  if (is_by_user()) {
    make_link(TOOLCHAIN_BY_FD, jail_path(jail, "build/toolchain"));
  } else {
    share_by_link(jail, "build/toolchain");
  }
  return jail;
}

void jail_share(struct jail *jail, const char *pattern) {
  struct strings paths = file_glob(pattern);
  for (size_t i = 0; i < paths.count; i++) {
    if (is_by_user()) {
      file_copy(paths.items[i], jail_path(jail, paths.items[i]));
    } else {
      share_by_link(jail, paths.items[i]);
    }
  }
}

static void start(struct jail *jail, const char *role, const char *const argv[],
                  struct strings variables, const int fds[SPAWN_MOST_FDS]) {
  struct strings command = {0};
  strings_add(&command, "build/grader/warden");
  strings_add(&command, is_by_user() ? "user" : "landlock");
  strings_add(&command, role);
  strings_add(&command, jail->folder);
  strings_add_all(&command, jail->readable.items);
  strings_add(&command, "--");
  strings_add_all(&command, variables.items);
  strings_add(&command, "LC_ALL=C");
  strings_add(&command, "TZ=UTC");
  strings_add(&command, "--");
  strings_add_all(&command, argv);
  jail->warden =
      spawn(command.items, (struct strings){0},
            (int[]){jail->ledger_fd, fds[1], fds[2], fds[3], fds[4]});
}

static void note_end(struct jail *jail) {
  jail->warden = 0;
  if (jail->ledger->trouble[0] != '\0') {
    file_remove_tree(jail->folder);
    fail_grader("submissions cannot be confined: %s. See "
                "book/manual/confinement.md.",
                jail->ledger->trouble);
  }
}

// The compiler's specs name the toolchain's own folder, which another user may
// be unable to enter. A copy that goes by the link takes their place.
static struct strings with_own_specs(const struct jail *jail,
                                     const char *const argv[]) {
  struct strings command = {0};
  strings_add_all(&command, argv);
  struct strings specs = file_glob("build/toolchain/lib/gcc/*/*/conda.specs");
  if (is_by_user() && ends_with(argv[0], "/gcc") && specs.count > 0) {
    file_write(jail_path(jail, "own.specs"),
               replace_all(file_read(specs.items[0], NULL),
                           realpath("build/toolchain", NULL),
                           "build/toolchain"));
    strings_add(&command, "-specs=own.specs");
  }
  return command;
}

bool jail_run_tool(struct jail *jail, const char *const argv[],
                   const char **output) {
  struct strings variables = {0};
  strings_add(&variables, "TMPDIR=tmp");
  strings_add(&variables, "LD_LIBRARY_PATH=build/toolchain/lib");
  int capture = spawn_capture();
  jail_time_run(jail, true);
  start(jail, "tool", with_own_specs(jail, argv).items, variables,
        (int[]){-1, capture, capture, -1, -1});
  if (!spawn_wait(jail->warden, TOOL_SECONDS, &jail->status)) {
    fail_grader("%s took over %d s", argv[0], TOOL_SECONDS);
  }
  note_end(jail);
  *output = spawn_take(capture, NULL);
  close(capture);
  return jail->status == 0 && jail_excess(jail) == EXCESS_NONE;
}

void jail_start_host(struct jail *jail, const char *const argv[],
                     const char *libraries, const int fds[SPAWN_MOST_FDS]) {
  struct strings variables = {0};
  strings_add(&variables, format("TMPDIR=%s", jail_path_inside(jail, "tmp")));
  strings_add(&variables, "TEMP=tmp"); // For Check.
  strings_add(&variables,
              format("LD_LIBRARY_PATH=%s:build/toolchain/lib", libraries));
  strings_add(&variables, is_by_user() ? "LOOPBOOK_CONFINED=chroot"
                                       : "LOOPBOOK_CONFINED=landlock");
  // Scenarios read these two, as files whose size says nothing.
  if (is_by_user()) {
    file_write(jail_path(jail, "dev/null"), "");
    file_write(jail_path(jail, "proc/self/status"), "Name:\thost\n");
    make_link(argv[0], jail_path(jail, "proc/self/exe")); // For execPath.
  } else {
    strings_add(&jail->readable, "/proc");
    strings_add(&jail->readable, "/dev/urandom");
  }
  start(jail, "host", argv, variables, fds);
}

void jail_time_run(struct jail *jail, bool begins) {
  jail->ledger->run = begins ? ++jail->runs : 0;
}

int jail_stop(struct jail *jail) {
  if (jail->warden != 0) {
    kill(jail->warden, SIGTERM);
    waitpid(jail->warden, &jail->status, 0);
    note_end(jail);
  }
  return jail->status;
}

enum excess jail_excess(const struct jail *jail) {
  return (enum excess)jail->ledger->excess;
}

const char *jail_describe(enum excess excess) {
  switch (excess) {
  case EXCESS_MEMORY:
    return format("It used more than %d MiB of memory.", MOST_MEMORY_MIB);
  case EXCESS_TASKS:
    return format("It had more than %d processes and threads.", MOST_TASKS);
  case EXCESS_DISK:
    return format("It wrote too much: the limits are %d MiB of output in a "
                  "run, and %d MiB in %d files for its folder.",
                  MOST_OUTPUT_MIB, MOST_FOLDER_MIB, MOST_FOLDER_ENTRIES);
  case EXCESS_CPU:
    return format("It used more than %d s of processor time in one run.",
                  MOST_CPU_SECONDS);
  default:
    return format("It slept for %d s of real time, with nothing left running.",
                  MOST_SLEEP_SECONDS);
  }
}

void jail_close(struct jail *jail) {
  jail_stop(jail);
  file_remove_tree(jail->folder);
  munmap(jail->ledger, sizeof *jail->ledger);
  close(jail->ledger_fd);
}
