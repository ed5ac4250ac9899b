// A schedule says where time passes in a run, and when each pool job finishes.
// It names events of the program, never anything that the runtime's C does, so
// it means the same on real Node and on every right answer.
// book/manual/schedules.md has the notation.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum step_kind {
  // Points, at which `value` ms pass.
  POINT_START,          // Just before the loop's first turn.
  POINT_BEFORE_TIMER,   // Just before the nth timer is set or refreshed.
  POINT_AFTER_TIMER,    // Just after that.
  POINT_AFTER_CALLBACK, // At the end of the nth timer or immediate callback.
  POINT_AFTER_JOB,      // At the end of the nth job's callback.
  // Jobs, numbered in the order in which they were submitted.
  JOBS_TAKE,          // Each takes `value` ms, unless it has a JOB_TAKES.
  JOB_TAKES,          // The nth takes `value` ms.
  JOB_AFTER_JOB,      // It is held until job `value` has finished.
  JOB_AFTER_CALLBACK, // It is held until callback `value` has ended.
  JOB_ACTS_EARLY,     // It has its effect as it starts, not as it finishes.
  STEP_KINDS,
};

struct step {
  enum step_kind kind;
  unsigned number; // Counting from 1. It is 1 if the kind has no n.
  unsigned value;
};

enum {
  SCHEDULE_MOST_STEPS = 64,
  SCHEDULE_LARGEST_NUMBER = 999999,
  SCHEDULE_TEXT_SIZE = 2048,
};

struct schedule {
  struct step steps[SCHEDULE_MOST_STEPS];
  size_t count;
  // Whenever time has passed inside JavaScript, the next poll takes at least
  // 1 ms. That hides whether an overdue alarm was set for 0 ms or for 1.
  bool settles;
};

// Reads "default", or steps such as "start+1,job1-after-job2". Returns false if
// `text` is not a schedule.
bool schedule_parse(const char *text, struct schedule *schedule);

// The opposite.
void schedule_format(const struct schedule *schedule,
                     char text[SCHEDULE_TEXT_SIZE]);

// The first step of this kind and number, or NULL.
const struct step *schedule_find(const struct schedule *schedule,
                                 enum step_kind kind, unsigned number);

// Takes out the step at `index`.
void schedule_drop(struct schedule *schedule, size_t index);
