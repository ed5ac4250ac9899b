// ./loopbook reset
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "course/variants.h"

// Returns the first free name of the form FILE.~N~, which git ignores.
static const char *set_aside(const char *path) {
  for (int number = 1;; number++) {
    const char *backup = format("%s.~%d~", path, number);
    if (file_exists(backup)) {
      continue;
    }
    if (rename(path, backup) != 0) {
      fail_grader("cannot keep %s as %s, so it is left alone: %s", path, backup,
                  strerror(errno));
    }
    return backup;
  }
}

static int reset(const struct options *options) {
  const struct exercise *exercise = course_one(options->words.items[0]);
  const char *path = exercise_path(exercise, "exercises");
  const char *starter = variant_starter(exercise);
  if (file_exists(path)) {
    size_t size = 0;
    if (equals(file_read(path, &size), starter) && size == strlen(starter)) {
      printf("%s is the starter already.\n", path);
      return EXIT_PASSED;
    }
    printf("Your work is kept in %s\n", set_aside(path));
  }
  file_write(path, starter);
  printf("%s is the starter again.\n", path);
  return EXIT_PASSED;
}

const struct command reset_command = {
    .name = "reset",
    .usage = "NAME",
    .summary = "start an exercise afresh, keeping a backup",
    .help = "Puts the starter back. Your file is kept beside it, as\n"
            "NAME.c.~1~, NAME.c.~2~ and so on.\n",
    .options = "",
    .least_words = 1,
    .most_words = 1,
    .run = reset,
};
