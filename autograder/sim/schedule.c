#include "sim/schedule.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// N stands for a step's number, and V for its value.
static const char *const patterns[STEP_KINDS] = {
    [POINT_START] = "start+V",
    [POINT_BEFORE_TIMER] = "before-timerN+V",
    [POINT_AFTER_TIMER] = "after-timerN+V",
    [POINT_AFTER_CALLBACK] = "after-callbackN+V",
    [POINT_AFTER_JOB] = "after-jobN+V",
    [JOBS_TAKE] = "jobs+V",
    [JOB_TAKES] = "jobN+V",
    [JOB_AFTER_JOB] = "jobN-after-jobV",
    [JOB_AFTER_CALLBACK] = "jobN-after-callbackV",
    [JOB_ACTS_EARLY] = "jobN-acts-early",
};

static bool take_word(const char **text, const char *word) {
  bool matches = strncmp(*text, word, strlen(word)) == 0;
  *text += matches ? strlen(word) : 0;
  return matches;
}

static bool take_number(const char **text, unsigned least, unsigned *number) {
  char *end = NULL;
  unsigned long value = strtoul(*text, &end, 10);
  if (!isdigit((unsigned char)**text) || value < least ||
      value > SCHEDULE_LARGEST_NUMBER) {
    return false;
  }
  *number = (unsigned)value;
  *text = end;
  return true;
}

// Moves `text` on only if a step of this kind is next.
static bool take_kind(const char **text, enum step_kind kind,
                      struct step *step) {
  *step = (struct step){.kind = kind, .number = 1};
  unsigned least_value = kind == JOBS_TAKE || kind == JOB_TAKES ? 0 : 1;
  const char *at = *text;
  for (const char *p = patterns[kind]; *p != '\0'; p++) {
    bool matches = *p == 'N'   ? take_number(&at, 1, &step->number)
                   : *p == 'V' ? take_number(&at, least_value, &step->value)
                               : *at++ == *p;
    if (!matches) {
      return false;
    }
  }
  *text = at;
  return true;
}

static bool take_step(const char **text, struct step *step) {
  for (enum step_kind kind = 0; kind < STEP_KINDS; kind++) {
    if (take_kind(text, kind, step)) {
      return kind != JOB_AFTER_JOB || step->number != step->value;
    }
  }
  return false;
}

bool schedule_parse(const char *text, struct schedule *schedule) {
  *schedule = (struct schedule){0};
  if (strcmp(text, "default") == 0) {
    return true;
  }
  do {
    if (take_word(&text, "settle")) {
      schedule->settles = true;
    } else if (schedule->count == SCHEDULE_MOST_STEPS ||
               !take_step(&text, &schedule->steps[schedule->count])) {
      return false;
    } else {
      schedule->count++;
    }
  } while (take_word(&text, ","));
  return *text == '\0';
}

static char *write_step(char *end, const struct step *step) {
  for (const char *p = patterns[step->kind]; *p != '\0'; p++) {
    if (*p == 'N' || *p == 'V') {
      end += sprintf(end, "%u", *p == 'N' ? step->number : step->value);
    } else {
      *end++ = *p;
    }
  }
  return end;
}

void schedule_format(const struct schedule *schedule,
                     char text[SCHEDULE_TEXT_SIZE]) {
  char *end = text;
  for (size_t i = 0; i < schedule->count; i++) {
    end = write_step(stpcpy(end, i > 0 ? "," : ""), &schedule->steps[i]);
  }
  if (schedule->settles) {
    (void)sprintf(end, "%ssettle", end == text ? "" : ",");
  } else {
    (void)sprintf(end, "%s", end == text ? "default" : "");
  }
}

const struct step *schedule_find(const struct schedule *schedule,
                                 enum step_kind kind, unsigned number) {
  for (size_t i = 0; i < schedule->count; i++) {
    if (schedule->steps[i].kind == kind &&
        schedule->steps[i].number == number) {
      return &schedule->steps[i];
    }
  }
  return NULL;
}

void schedule_drop(struct schedule *schedule, size_t index) {
  schedule->count--;
  memmove(&schedule->steps[index], &schedule->steps[index + 1],
          (schedule->count - index) * sizeof *schedule->steps);
}
