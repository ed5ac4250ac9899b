// ./loopbook hint
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "judge/progress.h"
#include "report/layout.h"

// The first exercise that is under way, or else the first that is not done.
static const struct exercise *current_exercise(void) {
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
    fail_usage("every exercise has passed. Name the one whose hints you want.");
  }
  return next;
}

static size_t read_number(const char *text, size_t most) {
  char *end = NULL;
  size_t number = strtoul(text, &end, 10);
  if (*end != '\0' || number < 1 || number > most) {
    fail_usage("the hints are numbered 1 to %zu, not \"%s\"", most, text);
  }
  return number;
}

// Each call reveals one more than the last did.
static size_t reveal_next(const struct exercise *exercise, size_t most) {
  const char *path = format("build/hints/%s", exercise->name);
  size_t seen =
      file_exists(path) ? strtoul(file_read(path, NULL), NULL, 10) : 0;
  size_t shown = seen < most ? seen + 1 : most;
  file_write(path, format("%zu\n", shown));
  return shown;
}

static int hint(const struct options *options) {
  struct strings words = options->words;
  const struct exercise *exercise =
      words.count > 0 ? course_one(words.items[0]) : current_exercise();
  struct strings hints = exercise_hints(exercise);
  size_t shown = words.count > 1 ? read_number(words.items[1], hints.count)
                                 : reveal_next(exercise, hints.count);
  printf("%s: hint %zu of %zu\n\n", paint(BOLD, exercise->name), shown,
         hints.count);
  for (size_t i = 0; i < shown; i++) {
    printf("%s\n", replace_all(hints.items[i], "**", ""));
  }
  if (shown < hints.count) {
    printf("For one more: ./loopbook hint %s%s\n", exercise->name,
           words.count > 1 ? format(" %zu", shown + 1) : "");
  }
  return EXIT_PASSED;
}

const struct command hint_command = {
    .name = "hint",
    .usage = "[NAME [NUMBER]]",
    .summary = "get a nudge, and then a stronger one",
    .help = "Shows one more hint each time: a question, an idea, then a plan.\n"
            "With no name, for the exercise that you are on. With a number,\n"
            "shows the hints up to that one.\n",
    .options = "",
    .most_words = 2,
    .run = hint,
};
