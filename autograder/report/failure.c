// The message that a learner reads when something is wrong.
#include <stdio.h>

#include "report/layout.h"
#include "report/report.h"

enum { MOST_PROGRAM_LINES = 40, MOST_TOOL_LINES = 24, MOST_PRINTED_LINES = 12 };

// `is_about_rule`: does this kind show that the check's own rule was broken? A
// crash does not: it happened while that rule was being checked.
static const struct kind {
  const char *name;
  const char *label;
  const char *headline;
  bool is_about_rule;
} kinds[] = {
    {"wrong_order", "Wrong", NULL, true},
    {"wrong_result", "Wrong", NULL, true},
    {"hang", "Hang", NULL, true},
    {"blocked", "Blocked", NULL, true},
    {"leak", "Leak", NULL, true},
    {"not_started", "To do", "not finished yet"},
    {"compile_error", "Error", "compile error"},
    {"forbidden_call", "Refused", "a call that this exercise may not make"},
    {"bad_hand_in", "Hand-in", "the hand-in cannot be graded"},
    {"limit", "Stopped", "past a limit"},
    {"tampering", "Refused", "tampering with the grader"},
    {"crash", "Crash", "crash"},
};

static const struct kind *kind_of(const json_t *failure) {
  size_t i = 0;
  while (i + 1 < COUNT_OF(kinds) &&
         !equals(kinds[i].name, json_text(failure, "kind", ""))) {
    i++;
  }
  return &kinds[i];
}

static void print_headline(const json_t *result, const json_t *failure) {
  const json_t *checks = json_object_get(result, "checks");
  size_t passed = 0;
  for (size_t i = 0; i < json_array_size(checks); i++) {
    passed +=
        equals(json_text(json_array_get(checks, i), "status", ""), "passed");
  }
  const struct kind *kind = kind_of(failure);
  printf("%s %s  %s  (%zu of %zu passed)\n\n", paint(RED, "FAIL"),
         json_text(result, "name", ""),
         paint(BOLD, kind->is_about_rule ? json_text(failure, "rule", "")
                                         : kind->headline),
         passed, json_array_size(checks));
}

static void print_places(const json_t *failure) {
  const json_t *places = json_object_get(failure, "places");
  for (size_t i = 0; i < json_array_size(places); i++) {
    const json_t *place = json_array_get(places, i);
    const char *given = json_text(place, "given", NULL);
    print_row(json_text(place, "label", ""),
              given != NULL
                  ? format("%s(), in given code", given)
                  : format("%s:%d\n    %s", json_text(place, "file", ""),
                           json_int(place, "line", 0),
                           json_text(place, "source", "")));
  }
}

static void print_story(const json_t *failure) {
  const json_t *story = json_object_get(failure, "story");
  for (size_t i = 0; i < json_array_size(story); i++) {
    const json_t *row = json_array_get(story, i);
    const char *label = json_text(row, "label", "");
    bool is_exact =
        equals(label, "Expected") || equals(label, "Got") || equals(label, " ");
    (is_exact ? print_row : print_prose)(label, json_text(row, "text", ""));
  }
}

static void print_program(const json_t *failure) {
  const char *source = json_text(failure, "source", NULL);
  if (source == NULL) {
    return;
  }
  print_row("Program", first_lines(source, MOST_PROGRAM_LINES));
  const char *words = report_schedule(json_text(failure, "schedule", ""));
  if (words != NULL) {
    print_prose("Timing", words);
  }
  const char *order = report_order(failure, "Expected", "Got");
  if (order != NULL) {
    printf("\n");
    print_table(order);
  }
}

static void print_extras(const json_t *failure) {
  const json_t *lines = json_object_get(failure, "stderr");
  struct text text = {0};
  for (size_t i = 0; i < json_array_size(lines); i++) {
    const char *line = json_text(json_array_get(lines, i), "text", "");
    if (line[0] != '\0' && !starts_with(line, "    at ") &&
        !starts_with(line, "mininode v")) {
      text_printf(&text, "%s\n", line);
    }
  }
  print_row("Stderr", first_lines(text_string(&text), MOST_PRINTED_LINES));
  print_row("Your C",
            first_lines(json_text(failure, "printed", ""), MOST_PRINTED_LINES));
}

static void print_advice(const json_t *result, const json_t *failure) {
  const struct exercise *exercise = course_one(json_text(result, "name", ""));
  const char *section = json_text(failure, "read", NULL);
  printf("\n");
  print_row("Edit", json_text(result, "file", ""));
  if (section != NULL) {
    print_prose("Read",
                format("%s, in %s", section, exercise_chapter_path(exercise)));
  }
  if (!equals(kind_of(failure)->name, "not_started")) {
    print_row("Replay", json_text(failure, "replay", ""));
  }
  print_row("Compare", json_text(failure, "compare", ""));
  print_row("Hint", format("./loopbook hint %s", exercise->name));
}

void report_failure(const json_t *result, bool with_advice) {
  const json_t *failure = json_object_get(result, "failure");
  const struct kind *kind = kind_of(failure);
  print_headline(result, failure);
  const char *compiler = json_text(failure, "compiler", NULL);
  if (compiler != NULL) {
    printf("%s", first_lines(compiler, MOST_TOOL_LINES));
  } else {
    print_prose(kind->label, json_text(failure, "message", ""));
    print_places(failure);
  }
  bool has_run = json_object_get(failure, "check") != NULL;
  if (has_run && !equals(kind->name, "not_started")) {
    printf("\n");
    if (!kind->is_about_rule) {
      print_prose("Checking", json_text(failure, "rule", ""));
    }
    print_story(failure);
    print_program(failure);
    print_extras(failure);
  }
  const char *why = json_text(failure, "why", NULL);
  if (why != NULL && kind->is_about_rule) {
    printf("\n");
    print_prose("Why", why);
  }
  if (with_advice) {
    print_advice(result, failure);
  }
}
