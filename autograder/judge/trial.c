#include "judge/trial.h"

#include "common/fail.h"
#include "common/file.h"

// A hang can cost seconds a run, so it gets few tries.
enum { SHRINK_BUDGET = 300, SHRINK_BUDGET_FOR_HANG = 20 };

const char *scenario_path(const struct check *check, const char *extension) {
  return format("%s.%s", check->stem, extension);
}

static void add(struct trials *trials, struct trial trial) {
  // The capacity doubles whenever the count reaches a power of two.
  if ((trials->count & (trials->count - 1)) == 0) {
    struct trial *items = allocate(2 * trials->count, sizeof *items);
    for (size_t i = 0; i < trials->count; i++) {
      items[i] = trials->items[i];
    }
    trials->items = items;
  }
  trials->items[trials->count++] = trial;
}

// The recording maps each schedule to a transcript.
static void plan_scenario(struct trials *trials, const struct check *check) {
  const char *path = scenario_path(check, "json");
  json_t *recording = json_read(path);
  if (json_object_size(recording) == 0) {
    fail_grader("%s has no schedules", path);
  }
  const char *schedule = NULL;
  json_t *lines = NULL;
  json_object_foreach(recording, schedule, lines) {
    add(trials,
        (struct trial){.check = check,
                       .run = {scenario_path(check, "js"), schedule},
                       .expected.texts = json_strings(recording, schedule)});
  }
}

struct trial trial_for_program(const struct check *check,
                               struct program *program, const char *name) {
  const char *path = format("%s/%s.js", file_scratch(), name);
  file_write(path, program_text(program));
  return (struct trial){check, {path, program_schedule(program)}, program};
}

static void plan_generated(struct trials *trials,
                           const struct exercise *exercise,
                           const struct check *check, uint32_t seed) {
  struct grammar grammar = grammar_load(check->grammars);
  for (int i = 0; i < check->programs; i++) {
    struct program *program = allocate(1, sizeof *program);
    *program = program_generate(grammar, random_stream(seed, (uint32_t)i),
                                exercise->settles);
    add(trials,
        trial_for_program(check, program, format("%s-%d", check->name, i)));
  }
}

struct trials trials_plan(const struct exercise *exercise, uint32_t seed) {
  struct trials trials = {0};
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    if (check->kind == CHECK_SCENARIO) {
      plan_scenario(&trials, check);
    } else if (check->kind == CHECK_GENERATED) {
      plan_generated(&trials, exercise, check, seed);
    } else if (check->kind == CHECK_CONTRACT) {
      add(&trials, (struct trial){check, {NULL, "default", check->name}});
    }
  }
  return trials;
}

void trial_expect(struct trial *trial, struct runner *reference) {
  struct outcome outcome = runner_run(reference, trial->run);
  if (outcome_fault(&outcome) != NULL || outcome.leak != NULL) {
    fail_grader("the reference went wrong on this program, under the schedule "
                "%s:\n%s\n%s%s\n%s",
                trial->run.schedule, file_read(trial->run.program, NULL),
                outcome.stop_message ? outcome.stop_message : "",
                outcome.leak ? outcome.leak : "", outcome.report);
  }
  trial->expected = outcome_transcript(&outcome, trial->run.program,
                                       trial->check->stderr_lines);
}

void trial_run(struct trial *trial, struct runner *runner) {
  trial->has_run = true;
  trial->outcome = runner_run(runner, trial->run);
  trial->fault = outcome_fault(&trial->outcome);
  if (trial->run.program == NULL) {
    // A contract passes only by getting to its end.
    if (trial->fault == NULL && !trial->outcome.is_finished) {
      trial->fault = "crash";
    }
    return;
  }
  trial->actual = outcome_transcript(&trial->outcome, trial->run.program,
                                     trial->check->stderr_lines);
  if (trial->fault == NULL &&
      !transcripts_match(trial->expected.texts, trial->actual.texts)) {
    trial->fault = "wrong_order";
  }
}

struct shrinking {
  struct trial *smallest;
  struct runner *reference;
  struct runner *runner;
};

static const char *symptom_of(const struct trial *trial) {
  if (trial->fault != NULL) {
    return trial->fault;
  }
  return trial->outcome.leak != NULL ? "leak" : "";
}

static bool still_fails(void *context, const struct program *smaller) {
  struct shrinking *shrinking = context;
  struct program *program = allocate(1, sizeof *program);
  *program = *smaller;
  struct trial trial =
      trial_for_program(shrinking->smallest->check, program, "smaller");
  trial_expect(&trial, shrinking->reference);
  trial_run(&trial, shrinking->runner);
  if (!equals(symptom_of(&trial), symptom_of(shrinking->smallest))) {
    return false;
  }
  *shrinking->smallest = trial;
  return true;
}

void trial_shrink(struct trial *trial, struct runner *reference,
                  struct runner *runner) {
  struct program program = *trial->generated;
  if (equals(symptom_of(trial), "limit")) {
    return;
  }
  int budget = equals(symptom_of(trial), "hang") ? SHRINK_BUDGET_FOR_HANG
                                                 : SHRINK_BUDGET;
  program_shrink(&program, budget, still_fails,
                 &(struct shrinking){trial, reference, runner});
}
