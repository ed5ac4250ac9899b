// One page on how the class did. It has no script, and loads nothing.
#include <stdlib.h>

#include "classroom/reports.h"
#include "common/file.h"

enum { BANDS = 11, MOST_CHECKS_SHOWN = 12 };

struct tally {
  const struct exercise *exercise;
  const struct check *check;
  int failures;
};

static const char *count_cells(int count, int most) {
  return format(
      "<td class=number>%d<td class=bar><div style=\"width:%.1f%%\"></div>\n",
      count, most == 0 ? 0 : 100.0 * count / most);
}

static int by_size(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static void add_scores(struct text *page, struct roster roster) {
  int *scores = allocate(roster.count, sizeof *scores);
  int bands[BANDS] = {0};
  int count = 0;
  int tallest = 0;
  long sum = 0;
  for (size_t i = 0; i < roster.count; i++) {
    if (roster.students[i]->result != NULL) {
      int score = json_hundredths(roster.students[i]->result, "score");
      int *band = &bands[(BANDS - 1L) * score / reports_full_marks()];
      tallest = ++*band > tallest ? *band : tallest;
      scores[count++] = score;
      sum += score;
    }
  }
  qsort(scores, (size_t)count, sizeof *scores, by_size);
  text_printf(
      page,
      "<p>%d of %zu students graded, out of %s points. Mean %.1f, median %s.\n"
      "<h2>Scores</h2>\n<table><tr><th class=number>Share of the points<th "
      "class=number>Students<th>\n",
      count, roster.count, reports_points(reports_full_marks()),
      count == 0 ? 0 : (double)sum / count / 100,
      reports_points((scores[(count - 1) / 2] + scores[count / 2]) / 2));
  for (int i = BANDS - 1; i >= 0; i--) {
    text_printf(page, "<tr><td class=number>%s%%%s",
                i == BANDS - 1 ? "100"
                               : format("%d to %d", 10 * i, (10 * i) + 9),
                count_cells(bands[i], tallest));
  }
  text_printf(page, "</table>\n");
}

// An answer that never ran, or a gap that was left, says nothing of one rule.
static int count_failures(struct roster roster, size_t exercise, size_t check) {
  int failures = 0;
  for (size_t i = 0; i < roster.count; i++) {
    const json_t *verdict = json_array_get(
        json_object_get(roster.students[i]->result, "exercises"), exercise);
    const char *kind =
        json_text(json_array_get(json_object_get(verdict, "checks"), check),
                  "kind", NULL);
    failures += kind != NULL && json_int(verdict, "runs", 0) > 0 &&
                !equals(kind, "not_started") && !equals(kind, "unchecked");
  }
  return failures;
}

static void add_checks(struct text *page, struct roster roster) {
  struct tally top[MOST_CHECKS_SHOWN + 1] = {0};
  for (size_t i = 0; i < course_all().count; i++) {
    const struct exercise *exercise = course_all().items[i];
    for (size_t j = 0; j < exercise->check_count; j++) {
      struct tally tally = {exercise, &exercise->checks[j],
                            count_failures(roster, i, j)};
      size_t place = MOST_CHECKS_SHOWN;
      for (; place > 0 && top[place - 1].failures < tally.failures; place--) {
        top[place] = top[place - 1];
      }
      top[place] = tally;
    }
  }
  text_printf(
      page, "<h2>Checks most often failed</h2>\n%s",
      top[0].failures == 0
          ? "<p>No answer that ran failed a check.\n<table>"
          : "<table><tr><th>Exercise<th>Rule<th class=number>Students<th>\n");
  for (size_t i = 0; i < MOST_CHECKS_SHOWN && top[i].failures > 0; i++) {
    text_printf(page, "<tr><td>%s<td>%s <small>%s</small>%s",
                escape_markup(top[i].exercise->name),
                escape_markup(top[i].check->rule),
                escape_markup(top[i].check->name),
                count_cells(top[i].failures, top[0].failures));
  }
  text_printf(page, "</table>\n");
}

static void add_remarks(struct text *page, struct roster roster) {
  struct text rows = {0};
  for (size_t i = 0; i < roster.count; i++) {
    const struct student *student = roster.students[i];
    const char *remarks = reports_remarks(student);
    if (remarks[0] != '\0') {
      text_printf(&rows, "<tr><td>%s<td class=number>%s<td>%s\n",
                  escape_markup(student->name),
                  student->result ? reports_points(json_hundredths(
                                        student->result, "score"))
                                  : "",
                  escape_markup(remarks));
    }
  }
  if (rows.size > 0) {
    text_printf(page,
                "<h2>Worth a look</h2>\n<table><tr><th>Student<th "
                "class=number>Points<th>Why\n%s</table>\n",
                rows.bytes);
  }
}

void reports_write_overview(const struct classroom *room) {
  const char *title = escape_markup(room->assignment->title);
  struct text page = {0};
  text_printf(&page,
              "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
              "<meta name=viewport content=\"width=device-width\">\n"
              "<title>%s</title>\n<style>\n%s</style>\n<h1>%s</h1>\n",
              title, file_read("autograder/classroom/overview.css", NULL),
              title);
  add_scores(&page, room->roster);
  add_checks(&page, room->roster);
  add_remarks(&page, room->roster);
  file_write(format("%s/overview.html", room->out), text_string(&page));
}
