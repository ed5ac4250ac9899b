#include "run/cell.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/file.h"
#include "run/runner.h"

// Two deep, as scenarios are, so that they find their helpers.
#define PROGRAMS "exercise/programs/"

static void furnish(struct jail *jail, const struct exercise *exercise,
                    const char *folder) {
  jail_share(jail, HOST_PROGRAM);
  jail_share(jail, "autograder/sim/points.js");
  const char *own = exercise_library(exercise, REFERENCE_LIBRARIES);
  struct strings libraries = file_glob(REFERENCE_LIBRARIES "/*.so");
  for (size_t i = 0; i < libraries.count; i++) {
    if (!equals(libraries.items[i], own)) {
      jail_share(jail, libraries.items[i]);
    }
  }
  file_copy(exercise_library(exercise, folder), jail_path(jail, own));
  if (file_exists(exercise->plugin)) {
    file_copy(exercise->plugin, jail_path(jail, "build/grader/plugin.so"));
  }
  struct strings helpers = file_glob("autograder/checks/*.js");
  strings_add(&helpers, "autograder/package.json");
  for (size_t i = 0; i < helpers.count; i++) {
    file_copy(helpers.items[i], jail_path(jail, basename(helpers.items[i])));
  }
  struct strings own_helpers = exercise_helpers(exercise);
  for (size_t i = 0; i < own_helpers.count; i++) {
    const char *name = format("exercise/%s", basename(own_helpers.items[i]));
    file_copy(own_helpers.items[i], jail_path(jail, name));
  }
  file_make_folders_of(jail_path(jail, PROGRAMS));
}

struct cell cell_open(const struct exercise *exercise, const char *folder,
                      const int fds[SPAWN_MOST_FDS]) {
  struct jail *jail = jail_open();
  furnish(jail, exercise, folder);
  struct cell cell = {jail,
                      open(jail_path(jail, PROGRAMS), O_PATH | O_CLOEXEC)};
  const char *plugin =
      file_exists(exercise->plugin) ? "build/grader/plugin.so" : "";
  jail_start_host(jail, (const char *[]){HOST_PROGRAM, "serve", plugin, NULL},
                  REFERENCE_LIBRARIES, fds);
  return cell;
}

// No link is followed. If the answer has spoilt the folder, its run fails.
const char *cell_admit(struct cell cell, const char *program) {
  const char *name = basename(program);
  unlinkat(cell.programs, name, 0);
  int fd = openat(cell.programs, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                  0644);
  if (fd >= 0) {
    fchmod(fd, 0644);
    dprintf(fd, "%s", file_read(program, NULL));
    close(fd);
  }
  return jail_path_inside(cell.jail, format(PROGRAMS "%s", name));
}

static bool is_known(const char *kind) {
  static const char *kinds[] = {"not_started",    "wrong_result", "wrong_order",
                                "blocked",        "hang",         "leak",
                                "forbidden_call", "crash",        "tampering"};
  return strings_has((struct strings){kinds, COUNT_OF(kinds)}, kind);
}

void cell_review(struct cell cell, bool has_replied, struct outcome *outcome) {
  outcome->folder = jail_path_inside(cell.jail, PROGRAMS);
  if (!has_replied) { // The warden exits as a shell would.
    int code = WEXITSTATUS(jail_stop(cell.jail));
    outcome->signal = code > 128 ? code - 128 : SIGTERM;
  }
  enum excess excess = jail_excess(cell.jail);
  if (excess == EXCESS_SLEEP && has_replied) {
    excess = EXCESS_NONE; // It was waiting for us.
  }
  if (excess != EXCESS_NONE || strlen(outcome->report) > MOST_OUTPUT_MIB
                                                             << 20) {
    outcome_stop(outcome, "limit",
                 jail_describe(excess != EXCESS_NONE ? excess : EXCESS_DISK));
  } else if (outcome->signal == SIGSYS) {
    outcome_stop(outcome, "forbidden_call",
                 "It made a system call that no submission may make: one that "
                 "opens the network, reaches another process, or leaves its "
                 "own process group.");
  } else if (outcome->stop_kind != NULL && !is_known(outcome->stop_kind)) {
    outcome->stop_kind = "crash";
  }
}

void cell_close(struct cell cell) {
  close(cell.programs);
  jail_close(cell.jail);
}
