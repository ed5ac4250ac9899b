#include "explore/timeline.h"

#include <uv.h>

#include "report/schedule.h"

static void add_deadline(struct timeline *timeline, size_t at,
                         struct moment timer, enum timer_style style) {
  int64_t now_ms = timeline->moments[at].ms;
  timeline->deadlines[timeline->deadline_count++] =
      (struct deadline){timer, style, now_ms, now_ms + timer.detail, at, NEVER};
}

// The latest deadline of the timer with this number, or NULL.
static struct deadline *find_deadline(const struct timeline *timeline,
                                      int64_t number) {
  for (size_t i = timeline->deadline_count; i > 0; i--) {
    if (timeline->deadlines[i - 1].timer.number == number) {
      return &timeline->deadlines[i - 1];
    }
  }
  return NULL;
}

static void take_moment(struct timeline *timeline, size_t at) {
  struct moment moment = timeline->moments[at];
  struct deadline *deadline = NULL;
  if (moment.kind == MOMENT_BEFORE_TIMER) {
    add_deadline(timeline, at, moment, TIMER_ONCE);
  } else if (moment.kind == MOMENT_AFTER_TIMER &&
             (deadline = find_deadline(timeline, moment.number)) != NULL) {
    deadline->style = (enum timer_style)moment.detail;
  } else if (moment.kind == MOMENT_AFTER_CALLBACK &&
             (deadline = find_deadline(timeline, moment.detail)) != NULL) {
    deadline->ran_at = at;
    if (deadline->style == TIMER_REPEATS) {
      add_deadline(timeline, at, deadline->timer, TIMER_REPEATS);
    }
  }
  timeline->is_whole &= moment.kind != MOMENT_TOO_MANY;
}

struct timeline timeline_of(const struct outcome *outcome) {
  struct timeline timeline = {
      .moments = outcome->moments,
      .count = outcome->moment_count,
      .deadlines = allocate(outcome->moment_count + 1, sizeof(struct deadline)),
      .is_whole = true,
  };
  for (size_t at = 0; at < timeline.count; at++) {
    take_moment(&timeline, at);
  }
  return timeline;
}

bool timeline_is_event(struct moment moment) {
  return moment.kind == MOMENT_AFTER_CALLBACK ||
         moment.kind == MOMENT_JOB_REPORTS;
}

uint64_t timeline_mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
  return hash ^ (hash >> 29);
}

uint64_t timeline_mix_event(uint64_t hash, struct moment moment) {
  bool is_job = moment.kind == MOMENT_JOB_REPORTS;
  return timeline_mix(timeline_mix(hash, moment.kind),
                      is_job ? moment.number : (uint64_t)moment.detail);
}

uint64_t timeline_order(const struct timeline *timeline, bool with_jobs) {
  uint64_t hash = with_jobs;
  for (size_t at = 0; at < timeline->count; at++) {
    struct moment moment = timeline->moments[at];
    if (with_jobs ? timeline_is_event(moment)
                  : moment.kind == MOMENT_AFTER_CALLBACK) {
      hash = timeline_mix_event(hash, moment);
    }
  }
  return hash;
}

static const struct job_kind {
  int type;
  const char *name;
  bool writes;
} job_kinds[] = {
    {JOB_TYPE_LOOKUP, "look-up"},
    {UV_FS_OPEN, "open"},
    {UV_FS_CLOSE, "close"},
    {UV_FS_READ, "read"},
    {UV_FS_STAT, "stat"},
    {UV_FS_LSTAT, "lstat"},
    {UV_FS_FSTAT, "fstat"},
    {UV_FS_ACCESS, "access"},
    {UV_FS_SCANDIR, "readdir"},
    {UV_FS_REALPATH, "realpath"},
    {UV_FS_MKDTEMP, "mkdtemp"},
    {UV_FS_WRITE, "write", true},
    {UV_FS_UNLINK, "unlink", true},
    {UV_FS_RMDIR, "rmdir", true},
    {UV_FS_MKDIR, "mkdir", true},
    {UV_FS_RENAME, "rename", true},
    {UV_FS_SYMLINK, "symlink", true},
    {UV_FS_COPYFILE, "copyFile", true},
};

static const struct job_kind *find_kind(int64_t type) {
  for (size_t i = 0; i < COUNT_OF(job_kinds); i++) {
    if (type == job_kinds[i].type) {
      return &job_kinds[i];
    }
  }
  return NULL;
}

// NULL unless the moment is the start of a job of a kind that has a name.
static const struct job_kind *kind_of(struct moment moment) {
  return moment.kind == MOMENT_JOB_STARTED ? find_kind(moment.detail) : NULL;
}

const char *timeline_type_name(int64_t type) {
  const struct job_kind *kind = find_kind(type);
  return kind == NULL ? NULL : kind->name;
}

bool timeline_writes_files(const struct timeline *timeline) {
  for (size_t at = 0; at < timeline->count; at++) {
    const struct job_kind *kind = kind_of(timeline->moments[at]);
    if (kind != NULL && kind->writes) {
      return true;
    }
  }
  return false;
}

static const char *name_job(const struct timeline *timeline,
                            struct moment start) {
  const struct job_kind *kind = kind_of(start);
  if (kind == NULL) {
    return format("the %s pool job", report_ordinal(start.number));
  }
  unsigned total = 0;
  unsigned rank = 0;
  for (size_t at = 0; at < timeline->count; at++) {
    bool is_alike = kind_of(timeline->moments[at]) == kind;
    total += is_alike;
    rank += is_alike && timeline->moments[at].number <= start.number;
  }
  return total == 1 ? format("the %s", kind->name)
                    : format("the %s %s", report_ordinal(rank), kind->name);
}

struct strings timeline_job_names(const struct timeline *timeline) {
  struct strings names = {0};
  // Look-ups may start out of turn, so each number is sought from the top.
  for (size_t at = 0; at < timeline->count;) {
    struct moment moment = timeline->moments[at++];
    if (moment.kind == MOMENT_JOB_STARTED && moment.number == names.count + 1) {
      strings_add(&names, name_job(timeline, moment));
      at = 0;
    }
  }
  return names;
}
