// The exercises, as their manifests describe them. book/manual/exercises.md has
// the format. An exercise is data: nothing in the grader names one.
#pragma once

#include "common/text.h"

// Where the stock exercises' reference libraries are.
#define REFERENCE_LIBRARIES "build/grader/modules"

enum check_kind {
  CHECK_SCENARIO,  // A fixed program, against output recorded from Node.
  CHECK_CONTRACT,  // A test in the exercise's Check suite.
  CHECK_GENERATED, // Programs made from a seed, against the reference.
  CHECK_LEAKS,     // No run of the other checks leaves anything behind.
};

struct check {
  const char *name;
  enum check_kind kind;
  int points;
  const char *rule;         // What must hold, as a short statement.
  const char *why;          // A sentence or two more, or NULL.
  const char *section;      // The title of the section that teaches it.
  int stderr_lines;         // How much of a scenario's standard error counts.
  struct strings schedules; // To record, besides the ones that are picked.
  struct strings grammars;
  int programs;     // How many to generate.
  const char *stem; // A scenario's path, less ".js" or ".json".
  bool is_private;  // An assignment added it, and students may not see it.
};

struct exercise {
  const char *name;
  const char *chapter; // Its folder's name, such as "03-phases".
  const char *title;
  const char *folder; // Of its manifest, hints and checks.
  int order;          // Within the chapter.
  int minutes;
  bool settles; // Do its schedules? See sim/schedule.h.
  struct strings imports;
  struct strings may_block; // Calls of host/watched.h that it is free to make.
  int steps_per_turn;       // Its budget, or 0. See host/watchdog.h.
  struct check *checks;
  size_t check_count;
  int max_score;         // The sum of its checks' points.
  int points;            // What an assignment scales that to, or 0.
  bool is_private;       // It comes from an instructor's folder.
  const char *solution;  // Its source, which grading never reads.
  const char *reference; // The folder of the solution's library.
  const char *headers;   // The folder of its contract.
  const char *plugin;    // Its suite and driver, if that file exists.
  const char *gaps;      // A file with the starter's count of NOT_STARTED().
};

struct exercises {
  const struct exercise **items;
  size_t count;
};

// Every exercise, in the order of the book.
struct exercises course_all(void);

// From now on these are all the exercises there are.
void course_replace(struct exercises exercises);

// An empty list, with room for `count`.
struct exercises course_make_room(size_t count);

// The exercise with exactly that name, or NULL.
const struct exercise *course_find(const char *name);

// Their names, with commas between.
const char *course_names(struct exercises exercises);

// A hash of the sources that the grader was built from.
const char *course_version(void);

// The exercises that a word on the command line means: an exercise's name or
// file, a chapter's name or number, or "all". Anything else is a usage error.
struct exercises course_select(const char *word);

// The same, where it must be exactly one.
const struct exercise *course_one(const char *word);

// The exercise's file in `folder`, which is shaped like exercises/.
const char *exercise_path(const struct exercise *exercise, const char *folder);

// The exercise's compiled library in `folder`.
const char *exercise_library(const struct exercise *exercise,
                             const char *folder);

// What the whole exercise is worth.
int exercise_points(const struct exercise *exercise);

// What a check is worth, in hundredths of a point, once an assignment has
// scaled it. An exercise's checks add up to exactly its points.
int exercise_worth(const struct exercise *exercise, const struct check *check);

const char *exercise_chapter_path(const struct exercise *exercise);

// 'section 3.4, "One batch per turn"', for that title. NULL if the chapter has
// no such section.
const char *exercise_section(const struct exercise *exercise,
                             const char *title);

// The scripts in the exercise's own folder that its public scenarios name.
struct strings exercise_helpers(const struct exercise *exercise);

// The exercise's hints, gentlest first.
struct strings exercise_hints(const struct exercise *exercise);
