// A run's timeline: what happened, in order and in virtual time. From it,
// `record` and `explore` work out which other schedules are worth trying.
#pragma once

#include <stdint.h>

#include "sim/schedule.h"

// The first five are the points of schedule.h.
enum moment_kind {
  MOMENT_START = POINT_START,
  // The detail is the timer's duration in ms.
  MOMENT_BEFORE_TIMER = POINT_BEFORE_TIMER,
  // The detail is an enum timer_style.
  MOMENT_AFTER_TIMER = POINT_AFTER_TIMER,
  // The detail is the timer's number, or minus the immediate's.
  MOMENT_AFTER_CALLBACK = POINT_AFTER_CALLBACK,
  MOMENT_AFTER_JOB = POINT_AFTER_JOB,
  // A thread has claimed it. The detail is its type, as below.
  MOMENT_JOB_STARTED = POINT_AFTER_JOB + 1,
  MOMENT_JOB_REPORTS = POINT_AFTER_JOB + 2, // Its callback is about to run.
  MOMENT_TOO_MANY = POINT_AFTER_JOB + 3,    // The rest is not recorded.
};

enum timer_style { TIMER_ONCE, TIMER_REPEATS, TIMER_PROMISES };

// A job's type is the uv_fs_type of a file request, or else one of these.
enum { JOB_TYPE_LOOKUP = -1, JOB_TYPE_OTHER = -2 };

enum { MOST_MOMENTS = 1000 };

struct moment {
  uint32_t kind;
  uint32_t number; // Of the timer, the callback or the job.
  int64_t detail;
  int64_t ms;
};
