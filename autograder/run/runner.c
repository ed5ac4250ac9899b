#include "run/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "compile/answer.h"
#include "host/request.h"

enum { PATIENCE_SECONDS = 60, MOST_TRIES = 3 };

struct runner {
  bool is_node;
  const char *plugin;
  const char *folder;
  const char *user_folder; // NULL when grading.
  unsigned steps_per_turn;
  struct channel *channel; // NULL until the first run.
  int channel_fd;
  int out_capture;
  int err_capture;
  pid_t host; // 0 while there is none.
  int control;
};

const char *runner_plugin(const struct exercise *exercise) {
  const char *path = exercise ? exercise->plugin : "";
  return file_exists(path) ? path : "";
}

// Relative paths, because the checkout's own may hold a colon.
const char *runner_library_variable(const char *folder) {
  return format("LD_LIBRARY_PATH=%s%s" REFERENCE_LIBRARIES,
                folder == NULL ? "" : folder, folder == NULL ? "" : ":");
}

const char *runner_oracle_folder(const struct exercise *exercise) {
  return file_exists(format("%s/oracle.c", exercise->folder))
             ? format("build/grader/oracles/%s", exercise->name)
             : NULL;
}

struct strings runner_node_command(void) {
  struct strings command = {0};
  strings_add(&command, format("%s/" NODE_PROGRAM, getcwd(NULL, 0)));
  strings_add(&command, "--require");
  strings_add(&command, realpath("autograder/sim/node_preload.js", NULL));
  return command;
}

// LD_PRELOAD cannot hold a space, so the library goes by a descriptor's name.
// That is left open, for Node to inherit.
struct strings runner_node_variables(const char *schedule) {
  static _Thread_local int fd;
  if (fd == 0) {
    fd = fcntl(open("build/grader/node_sim.so", O_RDONLY | O_CLOEXEC), F_DUPFD,
               SPAWN_MOST_FDS);
  }
  if (fd < 0) {
    fail_grader("build/grader/node_sim.so is missing. Run `make` first.");
  }
  struct strings variables = {0};
  strings_add(&variables, format("LD_PRELOAD=/proc/self/fd/%d", fd));
  strings_add(&variables, format("LOOPBOOK_SIM=/proc/self/fd/%d", fd));
  strings_add(&variables, format("LOOPBOOK_SCHEDULE=%s", schedule));
  return variables;
}

struct runner *runner_for_host(const struct exercise *exercise,
                               const char *folder) {
  struct runner *runner = allocate(1, sizeof *runner);
  runner->plugin = runner_plugin(exercise);
  bool is_own = folder == NULL && exercise != NULL && exercise->is_private;
  runner->folder = is_own ? exercise->reference : folder;
  runner->steps_per_turn = exercise ? (unsigned)exercise->steps_per_turn : 0;
  return runner;
}

struct runner *runner_for_node(void) {
  struct runner *runner = allocate(1, sizeof *runner);
  runner->is_node = true;
  return runner;
}

struct runner *runner_for_truth(const struct exercise *exercise) {
  if (exercise != NULL && exercise->is_private) {
    return runner_for_host(exercise, NULL);
  }
  const char *oracle = exercise ? runner_oracle_folder(exercise) : NULL;
  return oracle ? runner_for_host(exercise, oracle) : runner_for_node();
}

void runner_serve_user(struct runner *runner, const char *folder) {
  runner->user_folder = folder;
}

static pid_t start(const struct runner *runner, const char *const argv[],
                   struct strings variables, const int fds[SPAWN_MOST_FDS]) {
  if (runner->user_folder == NULL) {
    return spawn(argv, variables, fds);
  }
  // A host boots in the checkout, and leaves it for each run.
  return spawn_for_user(argv, variables, fds,
                        runner->is_node ? runner->user_folder : ".");
}

static void open_channel(struct runner *runner) {
  runner->channel_fd = spawn_capture();
  runner->out_capture = spawn_capture();
  runner->err_capture = spawn_capture();
  runner->channel =
      ftruncate(runner->channel_fd, sizeof(struct channel)) != 0
          ? MAP_FAILED
          : mmap(NULL, sizeof(struct channel), PROT_READ | PROT_WRITE,
                 MAP_SHARED, runner->channel_fd, 0);
  if (runner->channel == MAP_FAILED) {
    fail_grader("cannot make a channel: %s", strerror(errno));
  }
}

static void start_host(struct runner *runner) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    fail_grader("cannot make a socket pair: %s", strerror(errno));
  }
  struct strings variables = {0};
  strings_add(&variables, runner_library_variable(runner->folder));
  runner->host = start(
      runner, (const char *[]){HOST_PROGRAM, "serve", runner->plugin, NULL},
      variables,
      (int[]){-1, -1, runner->err_capture, runner->channel_fd, ends[1]});
  close(ends[1]);
  runner->control = ends[0];
}

void runner_stop(struct runner *runner) {
  if (runner->host != 0) {
    kill(-runner->host, SIGKILL);
    close(runner->control);
    waitpid(runner->host, NULL, 0);
    runner->host = 0;
  }
}

// Returns false if there was no answer in time. A host that has died answers as
// if the run had been killed.
static bool ask_host(struct runner *runner, struct run run, int *status) {
  if (runner->host == 0) {
    start_host(runner);
  }
  struct request request = {.wants_events = run.wants_events,
                            .steps_per_turn = runner->steps_per_turn};
  (void)snprintf(request.program, sizeof request.program, "%s",
                 run.program ? run.program : "");
  (void)snprintf(request.contract, sizeof request.contract, "%s",
                 run.contract ? run.contract : "");
  (void)snprintf(request.user_folder, sizeof request.user_folder, "%s",
                 runner->user_folder ? runner->user_folder : "");
  (void)snprintf(request.schedule, sizeof request.schedule, "%s", run.schedule);
  send(runner->control, &request, sizeof request, MSG_NOSIGNAL);
  struct pollfd reply = {runner->control, POLLIN, 0};
  bool is_in_time = poll(&reply, 1, PATIENCE_SECONDS * 1000) != 0;
  if (!is_in_time || recv(runner->control, status, sizeof *status,
                          MSG_WAITALL) != sizeof *status) {
    *status = SIGTERM;
    runner_stop(runner);
  }
  return is_in_time;
}

static bool ask_node(struct runner *runner, struct run run, int *status) {
  struct strings variables = runner_node_variables(run.schedule);
  strings_add(&variables, "LOOPBOOK_CHANNEL=1");
  if (runner->user_folder != NULL) {
    strings_add(&variables, "LOOPBOOK_CUTOFF=1");
  }
  struct strings command = runner_node_command();
  strings_add(&command, run.program);
  pid_t node = start(runner, command.items, variables,
                     (int[]){-1, runner->out_capture, runner->err_capture,
                             runner->channel_fd, -1});
  return spawn_wait(node, PATIENCE_SECONDS, status);
}

static struct outcome collect(struct runner *runner, int status) {
  struct outcome outcome = {
      .exit_code = WEXITSTATUS(status),
      .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
      .report = "",
  };
  outcome_take(&outcome, runner->channel);
  size_t size = 0;
  const char *text = spawn_take(runner->err_capture, &size);
  if (runner->is_node) {
    outcome_add_text(&outcome.err, text, size);
    text = spawn_take(runner->out_capture, &size);
    outcome_add_text(&outcome.out, text, size);
    text_add(&outcome.written, text, size);
  } else {
    outcome.report = make_printable(text, size);
  }
  return outcome;
}

struct outcome runner_run(struct runner *runner, struct run run) {
  if (runner->channel == NULL) {
    open_channel(runner);
  }
  for (int try = 0; try < MOST_TRIES; try++) {
    int status = 0;
    bool is_in_time = runner->is_node ? ask_node(runner, run, &status)
                                      : ask_host(runner, run, &status);
    struct outcome outcome = collect(runner, status);
    if (outcome.stop_kind != NULL && equals(outcome.stop_kind, "grader")) {
      fail_grader("%s", outcome.stop_message);
    }
    // SIGKILL comes from outside, as when the machine is short of memory.
    if (is_in_time && outcome.signal != SIGKILL) {
      return outcome;
    }
  }
  fail_grader("%s was killed or took over %d s, %d times in a row",
              run.program ? run.program : run.contract, PATIENCE_SECONDS,
              MOST_TRIES);
}
