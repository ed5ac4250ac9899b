// A trial is one run of an answer, with what is expected of it. A check is
// made of trials, and passes if all of them do.
#pragma once

#include <stdint.h>

#include "generate/program.h"
#include "run/runner.h"

struct trial {
  const struct check *check;
  struct run run;
  struct program *generated; // NULL unless the program is.
  struct rows expected;      // Recorded ones have no labels.
  bool is_confirmed;         // The reference has passed it.
  // Set by trial_run():
  bool has_run;
  struct outcome outcome;
  struct rows actual;
  const char *fault; // The kind of failure, or NULL. A leak is not one.
};

struct trials {
  struct trial *items;
  size_t count;
};

// All the trials of an exercise, in the order of its checks. Generated ones
// have no expectation yet.
struct trials trials_plan(const struct exercise *exercise, uint32_t seed);

// The trial of a generated program, which it writes to a scratch file.
struct trial trial_for_program(const struct check *check,
                               struct program *program, const char *name);

// Runs the program on `reference`, and expects that of the answer. If the
// reference itself goes wrong, that is the grader's failure.
void trial_expect(struct trial *trial, struct runner *reference);

void trial_run(struct trial *trial, struct runner *runner);

// Shrinks a generated trial that failed or leaked, as far as it still does so.
void trial_shrink(struct trial *trial, struct runner *reference,
                  struct runner *runner);

const char *scenario_path(const struct check *check, const char *extension);
