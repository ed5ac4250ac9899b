// What the grader asks of a host. A host is mininode with sanitizers, virtual
// time and a probe. It boots once, then forks for each request that arrives on
// CONTROL_FD, and answers with the child's wait status, as an int.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "sim/schedule.h"

struct request {
  char program[PATH_MAX]; // A JavaScript file to run, or else "", and
  char contract[128];     // the name of a test in the exercise's Check suite.
  char user_folder[PATH_MAX]; // For a reader's own program, or else "".
  char schedule[SCHEDULE_TEXT_SIZE];
  char token[17];          // The run repeats it on reaching its end.
  unsigned steps_per_turn; // See watchdog.h.
  bool wants_events;       // Record every trace event.
};
