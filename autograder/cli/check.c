// ./loopbook check, and ./loopbook list
#include <stdio.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "confine/confine.h"
#include "judge/conceal.h"
#include "judge/progress.h"
#include "pack/frozen.h"
#include "report/formats.h"
#include "report/layout.h"
#include "report/report.h"

static void report_several(const json_t *results, bool is_whole_course) {
  report_list(results);
  const json_t *exercises = json_object_get(results, "exercises");
  bool has_failures = false;
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const json_t *result = json_array_get(exercises, i);
    if (equals(json_text(result, "status", ""), "failed")) {
      printf("\n");
      report_exercise(result);
      has_failures = true;
    }
  }
  // A failure should be the last thing on the screen.
  if (!has_failures && (is_whole_course || progress_next(results) != NULL)) {
    printf("\n");
    report_progress(results);
  }
}

static void point_onwards(const struct exercise *passed) {
  const struct exercise *next = progress_after(passed);
  if (next == NULL) {
    printf("\nThat was the last one. Every exercise has passed.\n");
    return;
  }
  if (!frozen_exists()) {
    print_row("Compare", format("./loopbook solution %s", passed->name));
  }
  report_next(next);
}

typedef const char *(*formatter)(const json_t *results);

// NULL for text, which is printed as it is laid out.
static formatter find_formatter(const char *name) {
  static const struct {
    const char *name;
    formatter write;
  } formats[] = {{"text", NULL},
                 {"json", json_to_text},
                 {"tap", report_as_tap},
                 {"junit", report_as_junit}};
  for (size_t i = 0; i < COUNT_OF(formats); i++) {
    if (equals(formats[i].name, name)) {
      return formats[i].write;
    }
  }
  fail_usage("--format takes text, json, tap or junit, not \"%s\"", name);
}

static int check(const struct options *options) {
  formatter write = find_formatter(options->format);
  bool is_named = options->words.count > 0;
  struct exercises chosen =
      course_select(is_named ? options->words.items[0] : "all");
  if (options->confined) {
    confine_begin(options->assignment, true);
  }
  json_t *results =
      progress_judge(chosen, (struct judging){options->from, options->seed},
                     !is_named && !options->confined);
  conceal(results, options->assignment);
  bool has_passed = progress_next(results) == NULL;
  if (write != NULL) {
    printf("%s", write(results));
  } else if (chosen.count > 1) {
    report_several(results, chosen.count == course_all().count);
  } else {
    report_exercise(json_array_get(json_object_get(results, "exercises"), 0));
    if (has_passed && options->from == NULL) {
      point_onwards(chosen.items[0]);
    }
  }
  return has_passed ? EXIT_PASSED : EXIT_NOT_PASSED;
}

const struct command check_command = {
    .name = "check",
    .usage = "[NAME|CHAPTER|all] [--from DIR] [--seed N] [--assignment FILE]\n"
             "         [--format text|json|tap|junit] [--confined]",
    .summary = "grade your work, and say what is right and wrong",
    .help = "Grades one exercise, a chapter, or everything. With no name it\n"
            "grades the files that have changed, and reports on all.\n"
            "\n"
            "  --from DIR   take the files from DIR, shaped like exercises/\n"
            "  --seed N     generate other programs (the default is 1)\n"
            "  --assignment FILE\n"
            "               grade its exercises, with its points and its seed\n"
            "  --confined   treat the files as untrusted, as `grade` does\n"
            "  --format     text for people; json, tap or junit for programs\n"
            "\n"
            "Exits 0 if all passed, 1 if not, 2 for a usage error, and 3 if\n"
            "the grader itself failed.\n",
    .options = "assignment confined from seed format",
    .most_words = 1,
    .run = check,
};

static int list(const struct options *options) {
  json_t *results = progress_judge(
      course_all(), (struct judging){options->from, DEFAULT_SEED}, true);
  report_list(results);
  printf("\n");
  report_progress(results);
  return EXIT_PASSED;
}

const struct command list_command = {
    .name = "list",
    .usage = "[--from DIR]",
    .summary = "show every exercise and how far you have come",
    .help = "Shows each exercise's chapter, state, points and time.\n",
    .options = "from",
    .run = list,
};
