// What `make` ends with: progress, and for a newcomer a demonstration.
#include <stdio.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "course/variants.h"
#include "judge/progress.h"
#include "pack/frozen.h"
#include "report/layout.h"
#include "report/report.h"

// Grades the stored mistake that demonstration.json names. The verdict is kept,
// so that the next `make` is quick.
static json_t *judge_mistake(const json_t *demonstration) {
  const struct exercise *exercise =
      course_one(json_text(demonstration, "exercise", ""));
  const char *source =
      variant_wrong(exercise, json_text(demonstration, "mistake", ""));
  const char *key = hash_text(format("%s %s", course_version(), source));
  const char *path = "build/results/demonstration.kept";
  json_t *result = json_load_file(path, 0, NULL);
  if (!equals(json_text(result, "key", ""), key)) {
    struct answer answer = {exercise, exercise_path(exercise, "exercises"),
                            source};
    result =
        judge(answer, (struct judging){NULL, DEFAULT_SEED, parallel_cores()});
    json_object_set_new(result, "key", json_string(key));
    file_write(path, json_to_text(result));
  }
  return result;
}

static void demonstrate(void) {
  json_t *demonstration = json_read("autograder/cli/demonstration.json");
  const json_t *result = judge_mistake(demonstration);
  const json_t *failure = json_object_get(result, "failure");
  const char *order = report_order(failure, "The reference loop, like Node",
                                   json_text(demonstration, "title", ""));
  if (order == NULL) {
    fail_grader("the demonstration's mistake was not caught by its order");
  }
  printf("\n%s: learn how Node.js works by building its loop in C.\n\n",
         paint(BOLD, "Loopbook"));
  print_row("Puzzle", format("In what order does this print?\n%s",
                             json_text(failure, "source", "")));
  printf("\n");
  print_row("Answer", order);
  printf("\n");
  print_prose("Grader",
              format("%s %s: %s. %s", "FAIL", json_text(result, "name", ""),
                     json_text(failure, "rule", ""),
                     json_text(failure, "message", "")));
  printf("\n");
}

static bool has_started_any(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const char *status = json_text(json_array_get(exercises, i), "status", "");
    if (!equals(status, "not_started")) {
      return true;
    }
  }
  return false;
}

static int welcome(const struct options *options) {
  json_t *results = progress_judge(
      course_all(), (struct judging){options->from, DEFAULT_SEED}, true);
  // The demonstration grades a stored mistake, and a kit has none.
  if (has_started_any(results) || frozen_exists()) {
    report_list(results);
    printf("\n");
  } else {
    demonstrate();
  }
  report_progress(results);
  return EXIT_PASSED;
}

const struct command welcome_command = {
    .name = "welcome",
    .usage = "[--from DIR]",
    .help = "Shows your progress, as `make` does.\n",
    .options = "from",
    .run = welcome,
};
