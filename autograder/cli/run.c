// ./loopbook run
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "compile/answer.h"
#include "course/variants.h"
#include "run/runner.h"

static const char *in_checkout(const char *path) {
  return format("%s/%s", getcwd(NULL, 0), path);
}

static const char *build_or_give_up(struct answer answer) {
  answer_build(&answer);
  if (answer.refusal.kind != NULL) {
    dprintf(STDERR_FILENO, "%sloopbook: %s: %s\n",
            answer.refusal.detail ? answer.refusal.detail : "", answer.path,
            answer.refusal.message);
    exit(EXIT_NOT_PASSED);
  }
  return answer.library_folder;
}

const char *run_build_own(const struct options *options) {
  const char *from = options->from ? options->from : "exercises";
  if (options->only != NULL) {
    return build_or_give_up(answer_read(course_one(options->only), from));
  }
  struct exercises all = course_all();
  struct text folders = {0};
  struct text names = {0};
  for (size_t i = 0; i < all.count; i++) {
    struct answer answer = answer_read(all.items[i], from);
    // One that has an oracle is no part of mininode.
    if (runner_oracle_folder(all.items[i]) == NULL &&
        file_exists(answer.path) &&
        variant_is_started(all.items[i], answer.source)) {
      text_printf(&folders, "%s%s", folders.size > 0 ? ":" : "",
                  build_or_give_up(answer));
      text_printf(&names, " %s", all.items[i]->name);
    }
  }
  dprintf(STDERR_FILENO, "loopbook: your own:%s\n",
          names.size > 0 ? names.bytes : " none yet, so this is the reference");
  return folders.bytes;
}

static struct launch launch_node(const struct options *options) {
  struct launch launch = {.folder = cli_user_folder()};
  if (options->schedule == NULL) {
    strings_add(&launch.command, in_checkout(NODE_PROGRAM));
  } else {
    launch.command = runner_node_command();
    launch.variables = runner_node_variables(options->schedule);
  }
  strings_add(&launch.command, "--");
  return launch;
}

static struct launch launch_mininode(const struct options *options) {
  struct launch launch = {.folder = cli_user_folder()};
  strings_add(&launch.command, in_checkout("build/bin/mininode"));
  if (options->node10) {
    strings_add(&launch.command, "--node10");
  }
  return launch;
}

static const char *host_mode(const struct options *options) {
  if (options->node10) {
    return "node10";
  }
  bool is_replay = options->only != NULL && options->schedule != NULL;
  return is_replay ? format("%d", course_one(options->only)->steps_per_turn)
                   : "node24";
}

bool run_uses_own(const struct options *options) {
  return options->mine || options->only != NULL || options->from != NULL;
}

struct launch run_launch_host_to(const char *verb,
                                 const struct options *options, bool is_own) {
  struct launch launch = {0};
  const char *const words[] = {
      HOST_PROGRAM,
      verb,
      runner_plugin(options->only ? course_one(options->only) : NULL),
      options->schedule ? options->schedule : "",
      cli_user_folder(),
      host_mode(options),
  };
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    strings_add(&launch.command, words[i]);
  }
  strings_add(&launch.variables,
              runner_library_variable(is_own ? run_build_own(options) : NULL));
  strings_add(&launch.variables, "ASAN_OPTIONS=symbolize=1");
  strings_add(&launch.variables, "UBSAN_OPTIONS=symbolize=1");
  return launch;
}

struct launch run_launch_host(const struct options *options) {
  return run_launch_host_to("direct", options, run_uses_own(options));
}

static int run(const struct options *options) {
  bool is_own = run_uses_own(options);
  if (options->node && (is_own || options->node10)) {
    fail_usage("--node runs real Node 24, so it goes with --schedule only");
  }
  cli_path(options->words.items[0]); // Insists that it is there.
  struct launch launch;
  if (options->node) {
    launch = launch_node(options);
  } else if (is_own || options->schedule != NULL) {
    launch = run_launch_host(options);
  } else {
    launch = launch_mininode(options);
  }
  for (size_t i = 0; i < options->words.count; i++) {
    strings_add(&launch.command, options->words.items[i]);
  }
  if (!is_own) {
    launch_become(launch);
  }
  return launch_and_wait(launch);
}

const struct command run_command = {
    .name = "run",
    .usage =
        "FILE.js [--mine|--only NAME|--node] [--schedule S] [-- ARGUMENTS]",
    .summary = "run a JavaScript program on the reference, your loop or Node",
    .help =
        "Runs the program on the reference loop, and exits as it does.\n"
        "\n"
        "  --mine        use every exercise that you have started\n"
        "  --only NAME   use just that one of yours\n"
        "  --from DIR    take those files from DIR, not exercises/\n"
        "  --node        use real Node\n"
        "  --node10      drain ticks as Node 10 did\n"
        "  --schedule S  run in virtual time, which passes as S says:\n"
        "                \"default\", \"start+1\", \"before-timer2+5\"...\n",
    .options = "mine only from node node10 schedule",
    .least_words = 1,
    .most_words = SIZE_MAX,
    .run = run,
};
