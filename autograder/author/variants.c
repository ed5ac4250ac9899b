// loopbook-author starter, and loopbook-author wrong
#include "course/variants.h"

#include <stdio.h>

#include "author/author.h"
#include "classroom/copies.h"
#include "common/fail.h"
#include "common/parallel.h"
#include "judge/judge.h"
#include "report/report.h"

static int starter(const struct options *options) {
  printf("%s", variant_starter(course_one(options->words.items[0])));
  return EXIT_PASSED;
}

const struct command starter_command = {
    .name = "starter",
    .usage = "NAME [--assignment FILE]",
    .summary = "print the starter that a solution gives",
    .help = "`make starters` writes them all into exercises/.\n",
    .options = "assignment",
    .least_words = 1,
    .most_words = 1,
    .run = starter,
};

static int wrong(const struct options *options) {
  const struct exercise *exercise = course_one(options->words.items[0]);
  struct answer answer = {exercise, exercise_path(exercise, "exercises"),
                          variant_wrong(exercise, options->words.items[1])};
  if (equals(options->format, "source")) {
    printf("%s", answer.source);
    return EXIT_PASSED;
  }
  json_t *result =
      judge(answer, (struct judging){NULL, options->seed, parallel_cores()});
  bool has_failed = json_object_get(result, "failure") != NULL;
  if (equals(options->format, "json")) {
    printf("%s", json_to_text(result));
  } else if (has_failed) {
    report_failure(result, true);
  } else {
    report_exercise(result);
  }
  return has_failed ? EXIT_NOT_PASSED : EXIT_PASSED;
}

const struct command wrong_command = {
    .name = "wrong",
    .usage = "NAME MISTAKE [--seed N] [--format text|json|source]",
    .summary = "grade one of an exercise's stored mistakes",
    .help = "Shows what a learner who made that mistake would see.\n",
    .options = "seed format",
    .least_words = 2,
    .most_words = 2,
    .run = wrong,
};

static int published(const struct options *options) {
  printf("%s", copies_list_published());
  return EXIT_PASSED;
}

const struct command published_command = {
    .name = "published",
    .usage = "",
    .help = "Prints the fingerprint of each right answer, for the build.\n",
    .options = "",
    .run = published,
};
