// Writing steps on the tape. Loop thread only.
#pragma once

#include <stddef.h>

#include "trace/step.h"

// Maps TAPE_FD, and closes it.
void tape_open(void);

// From now on, ends a program that computes for too long without a step.
void tape_watch_for_stall(void);

// Stamps the step with the time and writes it, or ends the run if the tape is
// full. Returns the copy on the tape.
struct step_head *tape_put(struct step_head step, const char *text);
struct step_head *tape_put_bytes(struct step_head step, const char *bytes,
                                 size_t size);

// Ends the run, and leaves the reason on the tape.
__attribute__((noreturn)) void tape_stop(const char *why);

// The line of the program that is calling into C now, if there is one.
struct place tape_caller(void);

// An array that grows, with zeroes, to hold whichever item is asked for.
struct table {
  char *items;
  size_t count;
};
// The result is good until the next call for the same table.
void *table_at(struct table *table, size_t index, size_t item_size);
