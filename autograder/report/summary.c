// Lists of checks and exercises, and the learner's progress.
#include <stdio.h>
#include <string.h>

#include "judge/progress.h"
#include "report/layout.h"
#include "report/report.h"

enum { BAR_WIDTH = 24, MOST_WARNING_LINES = 16 };

static bool has_status(const json_t *result, const char *status) {
  return equals(json_text(result, "status", ""), status);
}

static const char *points_of(const json_t *result) {
  return format("%.10g/%.10g", json_hundredths(result, "score") / 100.0,
                json_hundredths(result, "max_score") / 100.0);
}

static void print_checks(const json_t *result) {
  const json_t *checks = json_object_get(result, "checks");
  for (size_t i = 0; i < json_array_size(checks); i++) {
    const json_t *check = json_array_get(checks, i);
    const char *kind = json_text(check, "kind", NULL);
    const char *mark = paint(GREEN, "ok  ");
    if (kind != NULL) {
      bool is_open = equals(kind, "not_started") || equals(kind, "unchecked");
      mark = is_open ? paint(YELLOW, "--  ") : paint(RED, "fail");
    }
    printf("  %s  %s\n", mark, json_text(check, "rule", ""));
  }
  printf("\n");
}

static void report_directions(const struct exercise *exercise) {
  print_row("Read", exercise_chapter_path(exercise));
  print_row("Edit", exercise_path(exercise, "exercises"));
  print_row("Check", format("./loopbook check %s", exercise->name));
}

void report_next(const struct exercise *next) {
  printf("\nNext: %s. %s (about %d minutes)\n", paint(BOLD, next->name),
         next->title, next->minutes);
  report_directions(next);
}

void report_exercise(const json_t *result) {
  const char *name = json_text(result, "name", "");
  const json_t *failure = json_object_get(result, "failure");
  if (has_status(result, "not_started")) {
    printf("%s %s  not started\n\n", paint(YELLOW, "TODO"), name);
    print_prose("To do", json_text(failure, "message", ""));
    report_directions(course_one(name));
    return;
  }
  const char *warnings = json_text(result, "warnings", "");
  if (warnings[0] != '\0') {
    printf("%s\n", first_lines(warnings, MOST_WARNING_LINES));
  }
  if (json_int(result, "runs", 0) > 0) {
    print_checks(result);
  }
  if (failure != NULL) {
    report_failure(result, true);
  } else {
    printf("%s %s  %s points, in %d runs\n", paint(GREEN, "PASS"), name,
           points_of(result), json_int(result, "runs", 0));
  }
}

static const char *status_word(const json_t *result) {
  if (has_status(result, "passed")) {
    return paint(GREEN, "done");
  }
  return has_status(result, "failed") ? paint(RED, "fail")
                                      : paint(FAINT, "todo");
}

void report_list(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  const char *last_chapter = "";
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    const json_t *result = json_array_get(exercises, i);
    const struct exercise *exercise = course_one(json_text(result, "name", ""));
    bool is_new = !equals(exercise->chapter, last_chapter);
    last_chapter = exercise->chapter;
    printf("%-2.2s  %s  %-11s %5s %3d min  %s\n", is_new ? last_chapter : "",
           status_word(result), exercise->name, points_of(result),
           exercise->minutes, exercise->title);
  }
}

void report_progress(const json_t *results) {
  const json_t *exercises = json_object_get(results, "exercises");
  size_t total = json_array_size(exercises);
  size_t passed = 0;
  for (size_t i = 0; i < total; i++) {
    passed += has_status(json_array_get(exercises, i), "passed");
  }
  char bar[BAR_WIDTH + 1] = "";
  memset(bar, '.', BAR_WIDTH);
  memset(bar, '#', total == 0 ? 0 : passed * BAR_WIDTH / total);
  printf("[%s] %zu of %zu exercises, %s points\n", bar, passed, total,
         points_of(results));
  const struct exercise *next = progress_next(results);
  if (next != NULL) {
    report_next(next);
  }
}
