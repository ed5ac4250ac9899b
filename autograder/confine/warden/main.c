// Watching a confined program. However it ends, and even if the grader is
// killed, no process of its group is left; the filter lets none leave that.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "confine/warden/warden.h"

enum { LOOKS_A_SECOND = 50, TOOL_USER = 65521, HOST_USER = 65522 };

// One run's use of time. Neither figure grows when the machine is busy.
struct clock {
  unsigned run;
  long first_cpu_ticks;
  int looks_asleep;
};

static enum excess look(const struct charge *charge, pid_t group,
                        struct clock *clock) {
  unsigned run = charge->ledger->run;
  struct census census = census_take(group);
  if (run == 0 || run != clock->run) {
    *clock = (struct clock){run, census.cpu_ticks};
  }
  clock->looks_asleep += !census.is_awake;
  const bool is_past[EXCESS_COUNT] = {
      [EXCESS_MEMORY] = census.memory_kib > MOST_MEMORY_MIB << 10,
      [EXCESS_TASKS] = census.tasks > MOST_TASKS,
      [EXCESS_DISK] = census.written_bytes > MOST_WRITTEN_MIB << 20 ||
                      census_is_overfull(charge->folder),
      [EXCESS_CPU] = census.cpu_ticks - clock->first_cpu_ticks >
                     MOST_CPU_SECONDS * sysconf(_SC_CLK_TCK),
      [EXCESS_SLEEP] =
          clock->looks_asleep > MOST_SLEEP_SECONDS * LOOKS_A_SECOND,
  };
  for (int excess = 0; excess < EXCESS_COUNT; excess++) {
    if (is_past[excess]) {
      return (enum excess)excess;
    }
  }
  return EXCESS_NONE;
}

static bool has_ended(pid_t child) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

static void watch(const struct charge *charge, pid_t child, pid_t grader,
                  const sigset_t *signals) {
  struct clock clock = {0};
  const struct timespec pause = {.tv_nsec = 1000000000 / LOOKS_A_SECOND};
  while (sigtimedwait(signals, NULL, &pause) != SIGTERM && !has_ended(child) &&
         getppid() == grader) {
    charge->ledger->excess = (int)look(charge, child, &clock);
    if (charge->ledger->excess != EXCESS_NONE) {
      return;
    }
  }
}

// Returns the child's exit code, as a shell would give it.
static int end_group(pid_t child) {
  kill(-child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  while (wait(NULL) > 0) {
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static char **take_list(char **words, struct strings *list) {
  for (; *words != NULL && !equals(*words, "--"); words++) {
    strings_add(list, *words);
  }
  return words + (*words != NULL);
}

static struct charge read_charge(int argc, char *argv[]) {
  struct ledger *ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE,
                               MAP_SHARED, STDIN_FILENO, 0);
  if (argc < 7 || ledger == MAP_FAILED) {
    fail_usage("the warden is part of the grader, which alone runs it");
  }
  struct charge charge = {.is_by_user = equals(argv[1], "user"),
                          .is_host = equals(argv[2], "host"),
                          .folder = argv[3],
                          .ledger = ledger};
  charge.user = charge.is_host ? HOST_USER : TOOL_USER;
  charge.argv =
      take_list(take_list(argv + 4, &charge.readable), &charge.variables);
  return charge;
}

int main(int argc, char *argv[]) {
  pid_t grader = getppid();
  struct charge charge = read_charge(argc, argv);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, NULL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t child = fork();
  if (child == 0) {
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    enter(&charge);
  }
  if (child < 0) {
    (void)snprintf(charge.ledger->trouble, sizeof charge.ledger->trouble,
                   "cannot fork: %s", strerror(errno));
    return EXIT_GRADER;
  }
  setpgid(child, child); // The child does too; either may be first.
  closefrom(STDERR_FILENO + 1);
  (void)setpriority(PRIO_PROCESS, 0, -10); // If allowed: to outrun a fork bomb.
  if (charge.is_by_user) { // A container's root may not look at other users.
    setfsgid(charge.user);
    setfsuid(charge.user);
  }
  watch(&charge, child, grader, &signals);
  int code = end_group(child);
  if (getppid() != grader) {
    file_remove_tree(charge.folder);
  }
  return code;
}
