// ./loopbook hint
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "report/layout.h"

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
  const struct exercise *exercise = cli_exercise(options);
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
