// Finds what a program can print, by running it under many schedules: those
// with the fewest decisions first, until none is left or the budget is spent.
#pragma once

#include "common/parallel.h"
#include "run/runner.h"

// One output, with the simplest schedule found that gives it.
struct order {
  struct schedule schedule;
  struct outcome outcome;
  const char *output; // Only the first lines, if the run was cut off.
  size_t found_at;
};

enum search_end {
  SEARCH_COMPLETE,
  SEARCH_OUT_OF_BUDGET,
  SEARCH_TOO_LONG,     // A run had more decisions than can be written down.
  SEARCH_CUT_OFF,      // A run did not end.
  SEARCH_UNREPEATABLE, // One schedule gave two outputs.
};

struct findings {
  struct order *orders; // The most ordinary first.
  size_t count;
  size_t runs;
  enum search_end end;
};

// `budget` is a number of runs. The findings do not depend on how many of the
// runners the machine has cores for.
struct findings search_orders(const char *program, size_t budget,
                              struct runner *runners[PARALLEL_MOST_WORKERS]);
