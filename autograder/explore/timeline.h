// What the search needs to know about one run, worked out from its moments.
#pragma once

#include "run/outcome.h"

#define NEVER SIZE_MAX

// One time for which a timer was set. An interval has one for each round.
struct deadline {
  struct moment timer; // Its MOMENT_BEFORE_TIMER.
  enum timer_style style;
  int64_t set_ms;
  int64_t due_ms;
  size_t set_at; // An index into the moments, as is
  size_t ran_at; // this, unless it is NEVER.
};

struct timeline {
  const struct moment *moments;
  size_t count;
  struct deadline *deadlines;
  size_t deadline_count;
  bool is_whole; // False if the run was too long to record.
};

struct timeline timeline_of(const struct outcome *outcome);

// Is the moment the running of a callback: a timer's, an immediate's or a
// job's?
bool timeline_is_event(struct moment moment);

// Mixes `value` into a running hash.
uint64_t timeline_mix(uint64_t hash, uint64_t value);

// Mixes in which callback an event is.
uint64_t timeline_mix_event(uint64_t hash, struct moment moment);

// A hash of the order of the callbacks, with or without those of the jobs.
uint64_t timeline_order(const struct timeline *timeline, bool with_jobs);

// Does any job change the file system?
bool timeline_writes_files(const struct timeline *timeline);

// What to call each job, in order of number: "the second stat".
struct strings timeline_job_names(const struct timeline *timeline);

// What a job of this type (moment.h) does, such as "stat", or NULL.
const char *timeline_type_name(int64_t type);
