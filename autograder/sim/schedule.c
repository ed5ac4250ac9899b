#include "sim/schedule.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const point_names[POINT_KINDS] = {
    "start", "before-timer", "after-timer", "after-callback"};

static bool take_word(const char **text, const char *word) {
  bool matches = strncmp(*text, word, strlen(word)) == 0;
  *text += matches ? strlen(word) : 0;
  return matches;
}

static bool take_number(const char **text, unsigned *number) {
  char *end = NULL;
  unsigned long value = strtoul(*text, &end, 10);
  if (!isdigit((unsigned char)**text) || value < 1 || value > 999999) {
    return false;
  }
  *number = (unsigned)value;
  *text = end;
  return true;
}

static bool take_delay(const char **text, struct delay *delay) {
  for (enum point_kind kind = 0; kind < POINT_KINDS; kind++) {
    if (take_word(text, point_names[kind])) {
      *delay = (struct delay){.kind = kind, .number = 1};
      return (kind == POINT_START || take_number(text, &delay->number)) &&
             take_word(text, "+") && take_number(text, &delay->ms);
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
    } else if (schedule->count == SCHEDULE_MOST_DELAYS ||
               !take_delay(&text, &schedule->delays[schedule->count])) {
      return false;
    } else {
      schedule->count++;
    }
  } while (take_word(&text, ","));
  return *text == '\0';
}

void schedule_name_point(enum point_kind kind, unsigned number, char *name,
                         size_t size) {
  (void)snprintf(name, size, "%s%.0u", point_names[kind],
                 kind == POINT_START ? 0 : number);
}

void schedule_format(const struct schedule *schedule,
                     char text[SCHEDULE_TEXT_SIZE]) {
  char *end = text;
  for (size_t i = 0; i < schedule->count; i++) {
    const struct delay *delay = &schedule->delays[i];
    char name[24];
    schedule_name_point(delay->kind, delay->number, name, sizeof name);
    end += sprintf(end, "%s%s+%u", end == text ? "" : ",", name, delay->ms);
  }
  if (schedule->settles) {
    (void)sprintf(end, "%ssettle", end == text ? "" : ",");
  } else if (end == text) {
    (void)sprintf(end, "default");
  }
}
