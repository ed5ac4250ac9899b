// Runs programs in virtual time, one after another, on one runtime: a host with
// some set of libraries, or real Node.
#pragma once

#include "course/course.h"
#include "run/outcome.h"

#define HOST_PROGRAM "build/grader/host"
#define NODE_PROGRAM "build/toolchain/bin/node"

// One run: of a program under a schedule, or else of a contract.
struct run {
  const char *program;
  const char *schedule;
  const char *contract;
  bool wants_events;
};

struct runner;

// mininode, with the libraries in `folder` in place of the reference's, unless
// that is NULL. It has the suite and driver of `exercise`, unless that is NULL.
// Nothing starts until the first run. After confine_begin() it is confined, and
// needs an exercise.
struct runner *runner_for_host(const struct exercise *exercise,
                               const char *folder);

struct runner *runner_for_node(void);

// Where an exercise's expectations come from: its oracle if it has one, and
// otherwise real Node. A private exercise need not behave as Node does, so its
// own solution decides.
struct runner *runner_for_truth(const struct exercise *exercise);

// Makes the runner one for a reader's own programs. They run in `folder` with
// the reader's environment, and are cut off (sim/cutoff.h) instead of judged.
void runner_serve_user(struct runner *runner, const char *folder);

// Time on the wall decides nothing. A run that takes far too long is tried
// again, and the third time that is the grader's failure.
struct outcome runner_run(struct runner *runner, struct run run);

// Ends the host. A later run starts it again.
void runner_stop(struct runner *runner);

// For starting a runtime by other means.
const char *runner_plugin(const struct exercise *exercise);
const char *runner_library_variable(const char *folder);
const char *runner_oracle_folder(const struct exercise *exercise); // Or NULL.
struct strings runner_node_command(void);
struct strings runner_node_variables(const char *schedule);
