// Results (judge/progress.h), in words, on standard output.
#pragma once

#include "common/json.h"
#include "course/course.h"

// One exercise: each check, then the first failure in full.
void report_exercise(const json_t *result);

// An exercise's first failure. Without `with_advice`, just what happened.
void report_failure(const json_t *result, bool with_advice);

// A line for each exercise, under its chapter.
void report_list(const json_t *results);

// The totals, and what to do next.
void report_progress(const json_t *results);

// What to read, edit and run for the exercise that comes next.
void report_next(const struct exercise *next);

// A failure's `expected` and `actual`, side by side around the first line that
// differs. Returns NULL if the run only stopped short.
const char *report_order(const json_t *failure, const char *expected_title,
                         const char *actual_title);

// What a schedule means. Returns NULL if it says nothing.
const char *report_schedule(const char *schedule);
