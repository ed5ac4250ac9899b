// Programs made from a seed and some grammars (autograder/grammars/NAME.json;
// book/manual/exercises.md has the format).
#pragma once

#include "common/json.h"
#include "generate/random.h"
#include "sim/schedule.h"

struct grammar {
  json_t *statements;
  json_t *helpers;
  bool has_jobs; // Its programs use the thread pool.
};

// Joins the grammars with these names into one.
struct grammar grammar_load(struct strings names);

// One line, or a block whose body is the deeper statements that follow it.
struct statement {
  int depth;
  const char *open;
  const char *logs;  // A block prints this and its number first. Or NULL.
  const char *close; // NULL unless it is a block.
};

enum { PROGRAM_MOST_STATEMENTS = 32 };

struct program {
  struct grammar grammar;
  struct statement statements[PROGRAM_MOST_STATEMENTS];
  size_t count;
  struct schedule schedule;
};

struct program program_generate(struct grammar grammar, struct random random,
                                bool settles);

const char *program_text(const struct program *program);
const char *program_schedule(const struct program *program);

// Makes `program` smaller for as long as `still_fails` says true, asking it at
// most `budget` times.
void program_shrink(struct program *program, int budget,
                    bool (*still_fails)(void *context,
                                        const struct program *smaller),
                    void *context);
