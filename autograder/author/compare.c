// loopbook-author compare: holds the reference to Node on generated programs.
// loopbook-author events: shows a run's trace events.
#include <stdio.h>
#include <stdlib.h>

#include "author/author.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/parallel.h"
#include "judge/trial.h"

struct comparison {
  const struct exercise *exercise; // Or NULL.
  struct check check;
  struct grammar grammar;
  uint32_t seed;
  struct trial *trials;
  struct runner *references[PARALLEL_MOST_WORKERS];
  struct runner *truths[PARALLEL_MOST_WORKERS];
};

static void compare_one(void *context, size_t index, size_t worker) {
  struct comparison *comparison = context;
  struct program *program = allocate(1, sizeof *program);
  *program = program_generate(
      comparison->grammar, random_stream(comparison->seed, (uint32_t)index),
      comparison->exercise != NULL && comparison->exercise->settles);
  struct trial *trial = &comparison->trials[index];
  *trial =
      trial_for_program(&comparison->check, program, format("%zu", worker));
  trial_expect(trial, comparison->truths[worker]);
  trial_run(trial, comparison->references[worker]);
}

static void print_lines(const char *title, struct strings lines) {
  printf("%s:", title);
  for (size_t i = 0; i < lines.count; i++) {
    printf(" %s |", lines.items[i]);
  }
  printf("\n");
}

static void show(struct comparison *comparison, struct trial *trial) {
  trial_shrink(trial, comparison->truths[0], comparison->references[0]);
  printf("%sSchedule: %s\n", program_text(trial->generated),
         trial->run.schedule);
  print_lines("Expected", trial->expected.texts);
  print_lines("Reference", trial->actual.texts);
  printf("%s%s\n%s\n",
         trial->outcome.stop_message ? trial->outcome.stop_message : "",
         trial->outcome.leak ? trial->outcome.leak : "", trial->outcome.report);
}

static size_t count_differences(struct comparison comparison, size_t count) {
  comparison.grammar = grammar_load(comparison.check.grammars);
  comparison.trials = allocate(count, sizeof *comparison.trials);
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    comparison.references[i] = runner_for_host(comparison.exercise, NULL);
    comparison.truths[i] = runner_for_truth(comparison.exercise);
  }
  parallel_for(parallel_cores(), count, compare_one, &comparison);
  size_t differences = 0;
  for (size_t i = 0; i < count; i++) {
    struct trial *trial = &comparison.trials[i];
    if ((trial->fault != NULL || trial->outcome.leak) && differences++ == 0) {
      show(&comparison, trial);
    }
  }
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    runner_stop(comparison.references[i]);
    runner_stop(comparison.truths[i]);
  }
  printf("%zu of %zu programs differ\n", differences, count);
  return differences;
}

static int compare(const struct options *options) {
  size_t count = strtoul(options->words.items[0], NULL, 10);
  if (count == 0 || (options->only == NULL) == (options->words.count == 1)) {
    fail_usage("give a number of programs, then grammars or --only NAME");
  }
  file_scratch(); // Before there are threads to race for it.
  struct comparison comparison = {.seed = options->seed};
  if (options->only == NULL) {
    comparison.check.grammars =
        (struct strings){options->words.items + 1, options->words.count - 1};
    return count_differences(comparison, count) > 0;
  }
  size_t differences = 0;
  comparison.exercise = course_one(options->only);
  for (size_t i = 0; i < comparison.exercise->check_count; i++) {
    comparison.check = comparison.exercise->checks[i];
    if (comparison.check.kind == CHECK_GENERATED) {
      differences += count_differences(comparison, count);
    }
  }
  return differences > 0;
}

const struct command compare_command = {
    .name = "compare",
    .usage = "COUNT GRAMMAR...|--only NAME [--seed N]",
    .summary = "run generated programs on the reference and on real Node",
    .help =
        "Generates COUNT programs from the grammars, or for each generated\n"
        "check of an exercise. Shrinks and shows the first on which the\n"
        "reference differs from Node (or the oracle), and then exits 1.\n",
    .options = "seed only",
    .least_words = 1,
    .most_words = SIZE_MAX,
    .run = compare,
};

static int events(const struct options *options) {
  struct runner *runner = runner_for_host(NULL, NULL);
  struct run run = {cli_path(options->words.items[0]),
                    options->schedule ? options->schedule : "default", NULL,
                    true};
  struct rows rows = runner_run(runner, run).events;
  runner_stop(runner);
  for (size_t i = 0; i < rows.texts.count; i++) {
    printf("%s %s\n", rows.labels.items[i], rows.texts.items[i]);
  }
  return EXIT_PASSED;
}

const struct command events_command = {
    .name = "events",
    .usage = "FILE.js [--schedule S]",
    .summary = "print the trace events of a run on the reference",
    .help = "Each line has a type, a name, a task's id and a source line.\n",
    .options = "schedule",
    .least_words = 1,
    .most_words = 1,
    .run = events,
};
