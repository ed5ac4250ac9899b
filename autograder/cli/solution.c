// ./loopbook solution
#include <stdio.h>

#include "cli/cli.h"
#include "cli/launch.h"
#include "common/fail.h"
#include "common/file.h"
#include "judge/progress.h"
#include "report/layout.h"

static const char *without_marks(const char *source) {
  struct strings lines = split_lines(source);
  struct text text = {0};
  for (size_t i = 0; i < lines.count; i++) {
    const char *code = skip_blanks(lines.items[i]);
    if (!starts_with(code, "// BEGIN SOLUTION") &&
        !starts_with(code, "// END SOLUTION")) {
      text_printf(&text, "%s\n", lines.items[i]);
    }
  }
  return text_string(&text);
}

static int solution(const struct options *options) {
  const struct exercise *exercise = course_one(options->words.items[0]);
  const char *reference = exercise_path(exercise, "solutions");
  if (!file_exists(reference)) {
    fail_usage("this copy of the workbook comes without solutions");
  }
  if (!options->anyway && progress_failure(exercise) != NULL) {
    printf("%s has not passed yet, and you will learn more by getting there.\n",
           exercise->name);
    print_row("Hint", format("./loopbook hint %s", exercise->name));
    print_row("Give in",
              format("./loopbook solution %s --anyway", exercise->name));
    return EXIT_NOT_PASSED;
  }
  const char *yours = format("%s/yours.c", file_scratch());
  const char *ours = format("%s/ours.c", file_scratch());
  struct answer answer = answer_read(exercise, "exercises");
  file_write(yours, without_marks(answer.source));
  file_write(ours, without_marks(file_read(reference, NULL)));
  printf("Lines with - are yours, and lines with + are the reference's.\n\n");
  struct launch diff = {0};
  launch_add(&diff, "diff", "--unified=300", "--ignore-space-change",
             has_colour() ? "--color=always" : "--color=never", "--label",
             answer.path, "--label", reference, yours, ours, NULL);
  int code = launch_and_wait(diff);
  if (code == 0) {
    printf("There is no difference.\n");
  }
  return code <= 1 ? EXIT_PASSED : EXIT_GRADER;
}

const struct command solution_command = {
    .name = "solution",
    .usage = "NAME [--anyway]",
    .summary = "compare your answer with the reference",
    .help = "Shows the reference against your file, once yours has passed.\n"
            "\n"
            "  --anyway   show it before that\n",
    .options = "anyway",
    .least_words = 1,
    .most_words = 1,
    .run = solution,
};
