// ./loopbook trace
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "trace/recording.h"

static const char *find_program(const char *typed) {
  const char *path = realpath(cli_path(typed), NULL);
  struct stat info;
  if (path == NULL || stat(path, &info) != 0 || !S_ISREG(info.st_mode)) {
    fail_usage("%s is not a file", typed);
  }
  return path;
}

// A slip such as `--html program.js` must not cost the program.
static const char *find_page(const char *typed) {
  const char *path = cli_new_path(typed);
  const char *ending = strrchr(typed, '.');
  if (ending == NULL || !(equals(ending, ".html") || equals(ending, ".htm"))) {
    fail_usage("--html takes the page to write, whose name ends in .html, and "
               "not \"%s\"",
               typed);
  }
  if (access(dirname(format("%s", path)), W_OK) != 0) {
    fail_usage("cannot write %s: %s", typed, strerror(errno));
  }
  return path;
}

static struct recording record(const struct options *options,
                               const char *program, bool is_own) {
  struct launch launch = run_launch_host_to("trace", options, is_own);
  for (size_t i = 0; i < options->words.count; i++) {
    strings_add(&launch.command, options->words.items[i]);
  }
  return recording_make(launch.command, launch.variables, program);
}

static int trace(const struct options *given) {
  struct options options = *given;
  options.schedule = options.schedule ? options.schedule : "default";
  const char *program = find_program(options.words.items[0]);
  const char *page = options.html ? find_page(options.html) : NULL;
  bool is_own = run_uses_own(&options);
  struct recording run = record(&options, program, is_own);
  if (page == NULL) {
    recording_print(&run);
    return EXIT_PASSED;
  }
  struct recording reference = is_own ? record(&options, program, false) : run;
  file_write(
      page, recording_page(&run, is_own ? &reference : NULL, options.schedule));
  printf("Open %s in a browser.\n", options.html);
  return EXIT_PASSED;
}

const struct command trace_command = {
    .name = "trace",
    .usage = "FILE.js [--mine|--only NAME] [--schedule S] [--html OUT]",
    .summary = "show what the loop does with a program, step by step",
    .help =
        "Runs the program in virtual time, and shows each turn, phase,\n"
        "callback, drain, sleep and pool job, and what blocked the loop.\n"
        "\n"
        "  --html OUT    write a page that steps through the run; with your\n"
        "                own files, it has the reference's run beside yours\n"
        "  --mine        use every exercise that you have started\n"
        "  --only NAME   use just that one of yours\n"
        "  --from DIR    take those files from DIR, not exercises/\n"
        "  --node10      drain ticks as Node 10 did\n"
        "  --schedule S  how time passes: \"default\", \"jobs+10\"...\n"
        "  -- ARGUMENTS  pass these to the program\n",
    .options = "html mine only from node10 schedule",
    .least_words = 1,
    .most_words = SIZE_MAX,
    .run = trace,
};
