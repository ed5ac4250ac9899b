// ./loopbook debug
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/launch.h"
#include "common/fail.h"
#include "compile/symbols.h"
#include "judge/progress.h"
#include "report/report.h"

// LOOPBOOK_GDB names another gdb than the pinned one.
static const char *find_gdb(void) {
  const char *own = getenv("LOOPBOOK_GDB");
  if (own != NULL) {
    return own;
  }
  struct launch make = {0};
  launch_add(&make, "make", "--silent", "build/debugger.ready", NULL);
  if (launch_and_wait(make) != 0) {
    fail_grader("gdb could not be installed");
  }
  return "build/debugger/bin/gdb";
}

// A wrong order has no one place to stop at, so each of the answer's functions
// stops once.
static void stop_in_answer(struct launch *gdb,
                           const struct exercise *exercise) {
  struct strings names =
      symbols_of(
          format(REFERENCE_LIBRARIES "/libloopbook_%s.so", exercise->name))
          .exports;
  for (size_t i = 0; i < names.count; i++) {
    launch_add(gdb, "-ex", format("tbreak %s", names.items[i]), NULL);
  }
}

static int debug(const struct options *options) {
  const struct exercise *exercise = cli_exercise(options);
  const json_t *failure = progress_failure(exercise);
  const char *check = json_text(failure, "check", NULL);
  if (check == NULL) {
    printf("There is no failing run of %s to debug.%s%s\n", exercise->name,
           failure == NULL ? "" : " ", json_text(failure, "message", ""));
    return failure == NULL ? EXIT_PASSED : EXIT_NOT_PASSED;
  }
  struct options replay = {.only = exercise->name,
                           .schedule =
                               json_text(failure, "schedule", "default")};
  struct launch host = run_launch_host(&replay);
  const char *program = json_text(failure, "program", NULL);
  launch_add(&host,
             program != NULL
                 ? realpath(program, NULL)
                 : format("--contract=%s", json_text(failure, "contract", "")),
             NULL);

  struct launch gdb = {0};
  launch_add(&gdb, find_gdb(), "--quiet", "-x", "autograder/cli/debug.gdb",
             NULL);
  for (size_t i = 0; i < host.variables.count; i++) {
    const char *variable = host.variables.items[i];
    bool is_options = find_word(variable, "symbolize") != NULL;
    launch_add(&gdb, "-ex",
               format("set environment %s%s", variable,
                      is_options ? ":abort_on_error=1:handle_abort=0" : ""),
               NULL);
  }
  const char *kind = json_text(failure, "kind", "");
  if (starts_with(kind, "wrong_") || equals(kind, "leak")) {
    stop_in_answer(&gdb, exercise);
  }
  launch_add(&gdb, "-ex", "run", "-ex", "mine", "--args", NULL);
  for (size_t i = 0; i < host.command.count; i++) {
    strings_add(&gdb.command, host.command.items[i]);
  }
  printf("Debugging %s: %s\n%s\n\nIn gdb: next, step, continue, print NAME, "
         "backtrace, quit. `mine` goes up to your code.\n",
         exercise->name, json_text(failure, "rule", ""),
         json_text(failure, "message", ""));
  return launch_and_wait(gdb);
}

const struct command debug_command = {
    .name = "debug",
    .usage = "[NAME]",
    .summary = "start gdb on the run that fails",
    .help = "Runs the first failing program or contract under gdb, with the\n"
            "same schedule. A crash, a hang or a block stops at your line.\n"
            "Otherwise it stops once in each of your functions. gdb is\n"
            "installed on first use; LOOPBOOK_GDB names another.\n",
    .options = "",
    .most_words = 1,
    .run = debug,
};
