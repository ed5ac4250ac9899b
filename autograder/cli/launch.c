#include "cli/launch.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/fail.h"

void launch_add(struct launch *launch, ...) {
  va_list words;
  va_start(words, launch);
  for (const char *word = va_arg(words, const char *); word != NULL;
       word = va_arg(words, const char *)) {
    strings_add(&launch->command, word);
  }
  va_end(words);
}

void launch_become(struct launch launch) {
  for (size_t i = 0; i < launch.variables.count; i++) {
    putenv(format("%s", launch.variables.items[i]));
  }
  if (launch.folder == NULL || chdir(launch.folder) == 0) {
    execvp(launch.command.items[0], (char *const *)launch.command.items);
  }
  fail_grader("cannot start %s: %s", launch.command.items[0], strerror(errno));
}

int launch_and_wait(struct launch launch) {
  (void)fflush(NULL);
  pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    launch_become(launch);
  }
  // The terminal sends it to the child too, and we have to stay and clear up.
  void (*before)(int) = signal(SIGINT, SIG_IGN);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    fail_grader("cannot run %s: %s", launch.command.items[0], strerror(errno));
  }
  (void)signal(SIGINT, before);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
