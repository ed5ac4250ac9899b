// What the commands share: their options, and finding the checkout.
#pragma once

#include <stdint.h>

#include "cli/launch.h"
#include "course/assignment.h"
#include "course/course.h"

struct options {
  struct strings words; // What is left once the options are taken out.
  const char *from;     // As seen from the checkout, or NULL.
  const struct assignment *assignment; // The whole course, unless one is given.
  const char *format;
  const char *schedule;
  const char *only;
  const char *out;  // As it was typed.
  const char *html; // As it was typed.
  uint32_t seed;    // From --seed, or else from the assignment.
  bool has_seed;
  uint32_t runs; // 0 unless it is given.
  bool anyway;
  bool confined;
  bool list;
  bool mine;
  bool node;
  bool node10;
};

struct command {
  const char *name;
  const char *usage;   // What follows the name.
  const char *summary; // NULL keeps it out of the list of commands.
  const char *help;
  const char *options; // The ones it takes, without their dashes.
  size_t least_words;
  size_t most_words;
  int (*run)(const struct options *options); // Returns the exit code.
};

// Makes the checkout the working folder, then runs the command in argv[1].
// `commands` ends with NULL.
int cli_main(const char *program, const struct command *const commands[],
             int argc, char *argv[]);

// The folder that the user was in.
const char *cli_user_folder(void);

// A path that the user typed, as seen from the checkout.
const char *cli_path(const char *typed);

// The same, absolute, for a file that need not exist yet.
const char *cli_new_path(const char *typed);

// Builds the learner's files, and returns their folders as a search path.
const char *run_build_own(const struct options *options);

// The host's command line for those options, up to the program's file.
struct launch run_launch_host(const struct options *options);

// Do the options ask for any of the learner's files?
bool run_uses_own(const struct options *options);

// Like run_launch_host(), for any `verb` of the host (host/main.c), and with
// the reference alone unless `is_own`.
struct launch run_launch_host_to(const char *verb,
                                 const struct options *options, bool is_own);

// The exercise that the first word names, or else the one that the learner is
// on: the first that is under way, or failing that the first that is not done.
const struct exercise *cli_exercise(const struct options *options);

extern const struct command check_command;
extern const struct command debug_command;
extern const struct command editor_command;
extern const struct command read_command;
extern const struct command reset_command;
extern const struct command solution_command;
extern const struct command trace_command;
extern const struct command watch_command;
extern const struct command explore_command;
extern const struct command grade_command;
extern const struct command handout_command;
extern const struct command hint_command;
extern const struct command hosted_command;
extern const struct command init_command;
extern const struct command package_command;
extern const struct command list_command;
extern const struct command run_command;
extern const struct command welcome_command;
