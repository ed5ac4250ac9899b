#include "run/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "confine/confine.h"
#include "host/request.h"
#include "run/cell.h"

enum { PATIENCE_SECONDS = 60, MOST_TRIES = 3, MOST_WEIGHT = 48 << 20 };

struct runner {
  bool is_node;
  const struct exercise *exercise;
  const char *folder;
  const char *user_folder; // NULL when grading.
  unsigned steps_per_turn;
  struct channel *channel; // NULL until the first run.
  int channel_fd;
  int out_capture;
  int err_capture;
  pid_t host;       // 0 while there is none.
  struct cell cell; // In its place, when confined. Its jail is NULL otherwise.
  int control;
  size_t weight; // Of all its outcomes, which are never freed.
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
  runner->exercise = exercise;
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
  runner->channel = spawn_share(sizeof(struct channel), &runner->channel_fd);
  runner->out_capture = spawn_capture();
  runner->err_capture = spawn_capture();
}

static bool has_host(const struct runner *runner) {
  return runner->host != 0 || runner->cell.jail != NULL;
}

static void start_host(struct runner *runner) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    fail_grader("cannot make a socket pair: %s", strerror(errno));
  }
  setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO,
             &(struct timeval){PATIENCE_SECONDS}, sizeof(struct timeval));
  const int fds[] = {-1, -1, runner->err_capture, runner->channel_fd, ends[1]};
  if (confine_way() != CONFINE_NOT) {
    const char *folder = runner->folder ? runner->folder : REFERENCE_LIBRARIES;
    runner->cell = cell_open(runner->exercise, folder, fds);
  } else {
    struct strings variables = {0};
    strings_add(&variables, runner_library_variable(runner->folder));
    const char *plugin = runner_plugin(runner->exercise);
    runner->host =
        start(runner, (const char *[]){HOST_PROGRAM, "serve", plugin, NULL},
              variables, fds);
  }
  close(ends[1]);
  runner->control = ends[0];
}

void runner_stop(struct runner *runner) {
  if (!has_host(runner)) {
    return;
  }
  if (runner->cell.jail != NULL) {
    cell_close(runner->cell);
  } else {
    kill(-runner->host, SIGKILL);
    waitpid(runner->host, NULL, 0);
  }
  close(runner->control);
  runner->host = 0;
  runner->cell.jail = NULL;
}

static void send_request(struct runner *runner, struct run run,
                         const char *token) {
  if (runner->cell.jail != NULL && run.program != NULL) {
    run.program = cell_admit(runner->cell, run.program);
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
  (void)snprintf(request.token, sizeof request.token, "%s", token);
  send(runner->control, &request, sizeof request, MSG_NOSIGNAL | MSG_DONTWAIT);
}

static bool wait_for_node(struct runner *runner, struct run run, int *status) {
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

static struct outcome collect(struct runner *runner, int status,
                              const char *token) {
  struct outcome outcome = {
      .exit_code = WEXITSTATUS(status),
      .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
      .report = "",
      .token = token,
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
    outcome.weight += 4 * size;
  }
  return outcome;
}

// These two return false if there was no answer in time.

static bool ask_node(struct runner *runner, struct run run,
                     struct outcome *outcome) {
  int status = 0;
  bool is_in_time = wait_for_node(runner, run, &status);
  *outcome = collect(runner, status, "");
  return is_in_time;
}

// A host that has died answers as if the run had been killed.
static bool ask_host(struct runner *runner, struct run run,
                     struct outcome *outcome) {
  if (!has_host(runner)) {
    start_host(runner);
  }
  unsigned long long secret = 0;
  if (getrandom(&secret, sizeof secret, 0) < 0) {
    fail_grader("cannot get random bytes: %s", strerror(errno));
  }
  const char *token = format("%016llx", secret);
  send_request(runner, run, token);
  struct jail *jail = runner->cell.jail;
  if (jail != NULL) {
    jail_time_run(jail, true);
  }
  int status = 0;
  ssize_t size = TEMP_FAILURE_RETRY(
      recv(runner->control, &status, sizeof status, MSG_WAITALL));
  bool has_replied = size == sizeof status;
  bool is_in_time = size >= 0 || errno != EAGAIN;
  *outcome = collect(runner, has_replied ? status : SIGTERM, token);
  if (jail != NULL) {
    jail_time_run(jail, false);
    cell_review(runner->cell, has_replied, outcome);
  }
  if (!has_replied || (jail != NULL && jail_excess(jail) != EXCESS_NONE)) {
    runner_stop(runner);
  }
  return is_in_time;
}

struct outcome runner_run(struct runner *runner, struct run run) {
  if (runner->channel == NULL) {
    open_channel(runner);
  }
  bool is_untrusted = confine_way() != CONFINE_NOT;
  struct outcome outcome = {.report = "", .printed = ""};
  if (is_untrusted && runner->weight > MOST_WEIGHT) {
    outcome_stop(&outcome, "limit",
                 "Its runs wrote too much output, all told.");
    return outcome;
  }
  for (int try = 1; try <= MOST_TRIES; try++) {
    bool is_in_time = runner->is_node ? ask_node(runner, run, &outcome)
                                      : ask_host(runner, run, &outcome);
    runner->weight += outcome.weight;
    if (outcome.stop_kind != NULL && equals(outcome.stop_kind, "grader")) {
      fail_grader("%s", outcome.stop_message);
    }
    // SIGKILL comes from outside, as when the machine is short of memory. But a
    // submission that kills itself must not escape a verdict.
    if (is_in_time &&
        (outcome.signal != SIGKILL ||
         (is_untrusted && (outcome.stop_kind != NULL || try == MOST_TRIES)))) {
      return outcome;
    }
  }
  fail_grader("%s was killed or took over %d s, %d times in a row",
              run.program ? run.program : run.contract, PATIENCE_SECONDS,
              MOST_TRIES);
}
