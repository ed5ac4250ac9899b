#include "explore/branch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

// A walk along a run's timeline.
struct walk {
  struct branches *branches;
  const struct schedule *schedule;
  const struct timeline *timeline;
  size_t at;
  unsigned callbacks; // That have ended.
  // Hashes of what has happened so far. Two runs with the same past face the
  // same decisions, so only the first needs to try them.
  uint64_t past;
  uint64_t past_in_any_order;
  // Timers in a new order get every delay again, even early ones, since a delay
  // may matter only together with a later one.
  uint64_t delay_salt;
  size_t calm_from;   // From here on, timers that were set together just run.
  size_t *reports_at; // For each moment at which a job starts.
};

bool branches_is_new(struct branches *branches, uint64_t hash) {
  char key[17];
  (void)snprintf(key, sizeof key, "%" PRIx64, hash);
  if (branches->seen == NULL) {
    branches->seen = json_object();
  }
  bool is_new = json_object_get(branches->seen, key) == NULL;
  json_object_set_new(branches->seen, key, json_true());
  return is_new;
}

static bool is_new_decision(const struct walk *walk, uint64_t past,
                            enum step_kind kind, uint64_t value) {
  return branches_is_new(walk->branches,
                         timeline_mix(timeline_mix(past, kind), value));
}

// Merges the step with one of the same kind and number, where that makes sense.
static void add_step(const struct walk *walk, struct schedule *schedule,
                     enum step_kind kind, unsigned number, int64_t value) {
  const struct step *old =
      kind == JOB_AFTER_JOB ? NULL : schedule_find(schedule, kind, number);
  size_t index = old ? (size_t)(old - schedule->steps) : schedule->count;
  value += old != NULL && kind <= POINT_AFTER_JOB ? old->value : 0;
  if (index == SCHEDULE_MOST_STEPS || value > SCHEDULE_LARGEST_NUMBER) {
    walk->branches->has_gaps = true;
    return;
  }
  schedule->steps[index] = (struct step){kind, number, (unsigned)value};
  schedule->count += old == NULL;
}

static void suggest(const struct walk *walk, const struct schedule *schedule) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(schedule, text);
  strings_add(&walk->branches->schedules, format("%s", text));
}

static void try_delay(const struct walk *walk, int64_t ms) {
  struct moment here = walk->timeline->moments[walk->at];
  uint64_t place = timeline_mix(walk->past ^ walk->delay_salt, here.number);
  if (ms > 0 && is_new_decision(walk, place, here.kind, (uint64_t)ms)) {
    struct schedule schedule = *walk->schedule;
    add_step(walk, &schedule, here.kind, here.number, ms);
    suggest(walk, &schedule);
  }
}

// A timer that is set late can tie with another, or fall just behind it.
static void try_setting_late(const struct walk *walk) {
  struct moment here = walk->timeline->moments[walk->at];
  for (size_t i = 0; i < walk->timeline->deadline_count; i++) {
    const struct deadline *other = &walk->timeline->deadlines[i];
    bool would_move_too = other->set_at >= walk->at && other->set_ms == here.ms;
    if (!would_move_too && other->ran_at > walk->at) {
      int64_t gap_ms = other->due_ms - (here.ms + here.detail);
      try_delay(walk, gap_ms);
      try_delay(walk, gap_ms + 1);
    }
  }
}

static bool is_pending(const struct walk *walk,
                       const struct deadline *deadline) {
  return deadline->set_at <= walk->at && deadline->ran_at > walk->at;
}

// Code that runs long matters once a timer has become due.
static void try_running_long(const struct walk *walk) {
  struct moment here = walk->timeline->moments[walk->at];
  for (size_t i = 0; i < walk->timeline->deadline_count; i++) {
    const struct deadline *deadline = &walk->timeline->deadlines[i];
    bool would_move_too =
        here.kind == MOMENT_BEFORE_TIMER && deadline->set_at == walk->at;
    if (!would_move_too && is_pending(walk, deadline) &&
        (walk->at < walk->calm_from || deadline->ran_at == NEVER)) {
      try_delay(walk, deadline->due_ms - here.ms);
    }
  }
}

// The index at which the job has this kind of moment, or NEVER.
static size_t find_job(const struct timeline *timeline, enum moment_kind kind,
                       unsigned number) {
  for (size_t at = 0; at < timeline->count; at++) {
    if (timeline->moments[at].kind == kind &&
        timeline->moments[at].number == number) {
      return at;
    }
  }
  return NEVER;
}

// Is the moment the start of a job that has yet to report, here?
static bool is_in_flight(const struct walk *walk, size_t at) {
  return walk->timeline->moments[at].kind == MOMENT_JOB_STARTED &&
         walk->reports_at[at] >= walk->at;
}

// Holds every job in flight that would otherwise come before `value`: a job, a
// callback or a time.
static void try_holding(const struct walk *walk, enum step_kind kind,
                        int64_t value) {
  if (!is_new_decision(walk, walk->past, kind, (uint64_t)value)) {
    return;
  }
  const struct timeline *timeline = walk->timeline;
  size_t goal = kind == JOB_AFTER_JOB
                    ? find_job(timeline, MOMENT_JOB_REPORTS, (unsigned)value)
                    : NEVER;
  if (goal == walk->at) {
    return; // That is what this run did.
  }
  struct schedule schedule = *walk->schedule;
  for (size_t at = 0; at < walk->at; at++) {
    struct moment job = timeline->moments[at];
    if (is_in_flight(walk, at) &&
        (kind != JOB_AFTER_JOB || walk->reports_at[at] < goal)) {
      add_step(walk, &schedule, kind, job.number,
               value - (kind == JOB_TAKES ? job.ms : 0));
    }
  }
  suggest(walk, &schedule);
}

// A job is about to report. What else could have come next?
static void try_others_first(const struct walk *walk) {
  const struct timeline *timeline = walk->timeline;
  bool may_call_back = false;
  for (size_t at = 0; at < timeline->count; at++) {
    if (at < walk->at && is_in_flight(walk, at)) {
      try_holding(walk, JOB_AFTER_JOB, timeline->moments[at].number);
    }
    may_call_back |=
        at > walk->at && timeline->moments[at].kind == MOMENT_AFTER_CALLBACK;
  }
  for (size_t i = 0; i < timeline->deadline_count; i++) {
    const struct deadline *deadline = &timeline->deadlines[i];
    if (is_pending(walk, deadline) && deadline->style != TIMER_PROMISES) {
      may_call_back = true;
    } else if (is_pending(walk, deadline) &&
               deadline->due_ms >= timeline->moments[walk->at].ms) {
      try_holding(walk, JOB_TAKES, deadline->due_ms + 1);
    }
  }
  if (may_call_back) {
    try_holding(walk, JOB_AFTER_CALLBACK, walk->callbacks + 1);
  }
}

// Only a file request has an effect, or a result, that depends on when it acts.
static void try_acting_early(const struct walk *walk) {
  unsigned number = walk->timeline->moments[walk->at].number;
  size_t start = find_job(walk->timeline, MOMENT_JOB_STARTED, number);
  int64_t type = start == NEVER ? -1 : walk->timeline->moments[start].detail;
  if (type >= 0 && type != UV_FS_CLOSE &&
      schedule_find(walk->schedule, JOB_ACTS_EARLY, number) == NULL &&
      is_new_decision(walk, walk->past_in_any_order, JOB_ACTS_EARLY, number)) {
    struct schedule schedule = *walk->schedule;
    add_step(walk, &schedule, JOB_ACTS_EARLY, number, 0);
    suggest(walk, &schedule);
  }
}

static size_t find_calm(const struct timeline *timeline) {
  for (size_t i = 0; i < timeline->deadline_count; i++) {
    if (timeline->deadlines[i].set_ms != timeline->deadlines[0].set_ms) {
      return NEVER;
    }
  }
  size_t at = timeline->count;
  while (at > 0 && (timeline->moments[at - 1].kind == MOMENT_START ||
                    (timeline->moments[at - 1].kind == MOMENT_AFTER_CALLBACK &&
                     timeline->moments[at - 1].detail > 0))) {
    at--;
  }
  return at;
}

static void take_moment(struct walk *walk) {
  struct moment moment = walk->timeline->moments[walk->at];
  if (moment.kind == MOMENT_JOB_REPORTS) {
    try_others_first(walk);
    try_acting_early(walk);
  }
  if (timeline_is_event(moment)) {
    walk->past = timeline_mix_event(walk->past, moment);
    walk->past_in_any_order += timeline_mix_event(0, moment);
    walk->callbacks += moment.kind == MOMENT_AFTER_CALLBACK;
  }
  // When a job starts depends on the jobs after it, so that is no part of it.
  if (moment.kind <= MOMENT_AFTER_JOB) {
    walk->past = timeline_mix(walk->past, (uint64_t)moment.ms);
  }
  if (moment.kind == MOMENT_BEFORE_TIMER) {
    try_setting_late(walk);
  }
  // A delay just after a timer is set can as well come at the next point.
  if (moment.kind <= MOMENT_AFTER_JOB && moment.kind != MOMENT_AFTER_TIMER) {
    try_running_long(walk);
  }
}

void branches_add(struct branches *branches, const struct schedule *schedule,
                  const struct timeline *timeline) {
  struct walk walk = {branches, schedule, timeline};
  walk.calm_from = find_calm(timeline);
  walk.reports_at = allocate(timeline->count + 1, sizeof *walk.reports_at);
  for (size_t at = 0; at < timeline->count; at++) {
    walk.reports_at[at] =
        find_job(timeline, MOMENT_JOB_REPORTS, timeline->moments[at].number);
  }
  walk.delay_salt = timeline_order(timeline, false);
  for (size_t i = 0; i < schedule->count; i++) {
    if (schedule->steps[i].kind == JOB_ACTS_EARLY) {
      walk.past += timeline_mix(JOB_ACTS_EARLY, schedule->steps[i].number);
    }
  }
  walk.past_in_any_order = walk.past;
  branches->has_gaps |= !timeline->is_whole;
  for (;
       walk.at < timeline->count && branches->schedules.count < branches->most;
       walk.at++) {
    take_moment(&walk);
  }
  free(walk.reports_at);
}
