#include "cli/cli.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fail.h"
#include "judge/progress.h"
#include "pack/frozen.h"
#include "sim/schedule.h"

static const char *user_folder;
static const char *root;

const char *cli_user_folder(void) {
  return user_folder;
}

const char *cli_new_path(const char *typed) {
  return typed[0] == '/' ? typed : format("%s/%s", user_folder, typed);
}

const char *cli_path(const char *typed) {
  const char *path = realpath(cli_new_path(typed), NULL);
  if (path == NULL) {
    fail_usage("%s: %s", typed, strerror(errno));
  }
  const char *inside = format("%s/", root);
  return starts_with(path, inside) ? path + strlen(inside) : path;
}

const struct exercise *cli_exercise(const struct options *options) {
  if (options->words.count > 0) {
    return course_one(options->words.items[0]);
  }
  json_t *results =
      progress_judge(course_all(), (struct judging){NULL, DEFAULT_SEED}, true);
  const json_t *exercises = json_object_get(results, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    if (equals(json_text(json_array_get(exercises, i), "status", ""),
               "failed")) {
      return course_all().items[i];
    }
  }
  const struct exercise *next = progress_next(results);
  if (next == NULL) {
    fail_usage("every exercise has passed. Name the one that you mean.");
  }
  return next;
}

// This program is build/bin/NAME.
static void enter_checkout(void) {
  user_folder = getcwd(NULL, 0);
  char *self = realpath("/proc/self/exe", NULL);
  if (user_folder == NULL || self == NULL) {
    fail_grader("cannot tell where it is: %s", strerror(errno));
  }
  for (int i = 0; i < 3; i++) {
    *strrchr(self, '/') = '\0';
  }
  root = self;
  if (chdir(root) != 0) {
    fail_grader("cannot enter %s: %s", root, strerror(errno));
  }
}

static uint32_t read_number(const char *option, const char *text,
                            uint32_t least, uint32_t most) {
  uint32_t number = 0;
  if (!parse_whole(text, least, most, &number)) {
    fail_usage("--%s takes a whole number from %u to %u, not \"%s\"", option,
               least, most, text);
  }
  return number;
}

static const char *read_folder(const char *typed) {
  const char *path = cli_path(typed);
  struct stat info;
  if (stat(path, &info) != 0 || !S_ISDIR(info.st_mode)) {
    fail_usage("--from takes a folder shaped like exercises/, and %s is not a "
               "folder",
               typed);
  }
  return path;
}

static const char *read_schedule(const char *text) {
  struct schedule schedule;
  if (strlen(text) >= SCHEDULE_TEXT_SIZE || !schedule_parse(text, &schedule)) {
    fail_usage("\"%s\" is not a schedule. Try \"default\" or \"start+1\"; "
               "book/manual/schedules.md has the notation.",
               text);
  }
  return text;
}

static void take_option(struct options *options, const char *name,
                        const char *value) {
  if (equals(name, "from")) {
    options->from = read_folder(value);
  } else if (equals(name, "seed")) {
    options->seed = read_number(name, value, 0, UINT32_MAX);
    options->has_seed = true;
  } else if (equals(name, "assignment")) {
    options->assignment = assignment_read(cli_path(value));
  } else if (equals(name, "runs")) {
    options->runs = read_number(name, value, 1, 100000);
  } else if (equals(name, "format")) {
    options->format = value;
  } else if (equals(name, "schedule")) {
    options->schedule = read_schedule(value);
  } else if (equals(name, "only")) {
    options->only = value;
  } else if (equals(name, "out")) {
    options->out = value;
  } else if (equals(name, "html")) {
    options->html = value;
  }
  options->anyway |= equals(name, "anyway");
  options->confined |= equals(name, "confined");
  options->list |= equals(name, "list");
  options->mine |= equals(name, "mine");
  options->node |= equals(name, "node");
  options->node10 |= equals(name, "node10");
}

static const struct option all_options[] = {
    {"anyway", no_argument},
    {"assignment", required_argument},
    {"confined", no_argument},
    {"format", required_argument},
    {"from", required_argument},
    {"help", no_argument},
    {"list", no_argument},
    {"out", required_argument},
    {"mine", no_argument},
    {"node", no_argument},
    {"node10", no_argument},
    {"only", required_argument},
    {"schedule", required_argument},
    {"runs", required_argument},
    {"seed", required_argument},
    {"html", required_argument},
    {0},
};

static struct options read_options(const char *usage,
                                   const struct command *command, int argc,
                                   char *argv[]) {
  struct options options = {.format = "text", .seed = DEFAULT_SEED};
  opterr = 0;
  int index = 0;
  // `at` is the word being read. Inside one like -mine, optind has not moved.
  for (int found = 0, at = 1;
       (found = getopt_long(argc, argv, "-:h", all_options, &index)) != -1;
       at = optind) {
    const char *name = found == 0 ? all_options[index].name : "";
    if (found == 1) {
      strings_add(&options.words, optarg);
    } else if (found == 'h' || equals(name, "help")) {
      printf("%s\n\n%s", usage, command->help);
      exit(EXIT_PASSED);
    } else if (found == ':') {
      fail_usage("%s needs a value.\n%s", argv[optind - 1], usage);
    } else if (found == '?' || find_word(command->options, name) == NULL) {
      fail_usage("%s has no option %s.\n%s", command->name,
                 found == '?' ? argv[at] : format("--%s", name), usage);
    } else {
      take_option(&options, name, optarg);
    }
  }
  for (; optind < argc; optind++) {
    strings_add(&options.words, argv[optind]);
  }
  if (options.assignment == NULL) {
    options.assignment =
        frozen_exists() ? frozen_read() : assignment_of_course();
  }
  if (options.assignment->has_seed && !options.has_seed) {
    options.seed = options.assignment->seed;
  }
  return options;
}

static void print_commands(const char *program,
                           const struct command *const commands[]) {
  printf("Usage: %s COMMAND [...]\n\n", program);
  for (size_t i = 0; commands[i] != NULL; i++) {
    if (commands[i]->summary != NULL) {
      printf("  %-9s %s\n", commands[i]->name, commands[i]->summary);
    }
  }
  printf("\nEach command has --help.\n");
}

int cli_main(const char *program, const struct command *const commands[],
             int argc, char *argv[]) {
  if (argc < 2 || equals(argv[1], "--help") || equals(argv[1], "-h") ||
      equals(argv[1], "help")) {
    print_commands(program, commands);
    return argc < 2 ? EXIT_USAGE : EXIT_PASSED;
  }
  const struct command *const *found = commands;
  while (*found != NULL && !equals((*found)->name, argv[1])) {
    found++;
  }
  const struct command *command = *found;
  if (command == NULL) {
    struct strings names = {0};
    for (found = commands; *found != NULL; found++) {
      strings_add(&names, (*found)->name);
    }
    fail_usage("there is no command \"%s\".%s Try %s --help.", argv[1],
               did_you_mean(argv[1], names), program);
  }
  enter_checkout();
  const char *usage =
      format("Usage: %s %s %s", program, command->name, command->usage);
  struct options options = read_options(usage, command, argc - 1, argv + 1);
  if (options.words.count < command->least_words ||
      options.words.count > command->most_words) {
    fail_usage("too %s arguments.\n%s",
               options.words.count < command->least_words ? "few" : "many",
               usage);
  }
  int code = command->run(&options);
  if (fflush(stdout) != 0) {
    fail_grader("cannot write its output: %s", strerror(errno));
  }
  return code;
}
