// Each student's feedback, and their sources as JPlag and MOSS want them.
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "classroom/reports.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "judge/conceal.h"
#include "report/report.h"

static void print_feedback(const struct classroom *room,
                           const struct student *student) {
  json_t *results = json_deep_copy(student->result);
  conceal(results, room->assignment);
  printf("%s\n%s: %s of %s points\n", room->assignment->title, student->name,
         reports_points(json_hundredths(results, "score")),
         reports_points(reports_full_marks()));
  struct strings notes = json_strings(results, "notes");
  for (size_t i = 0; i < notes.count; i++) {
    printf("%s\n", notes.items[i]);
  }
  const json_t *exercises = json_object_get(results, "exercises");
  for (size_t i = 0; i < json_array_size(exercises); i++) {
    json_t *result = json_array_get(exercises, i);
    json_t *failure = json_object_get(result, "failure");
    // A student does not have the programs that were made here.
    if (starts_with(json_text(failure, "program", ""), "build/")) {
      json_object_del(failure, "replay");
    }
    printf("\n== %s: %s of %s ==\n\n", json_text(result, "name", ""),
           reports_points(json_hundredths(result, "score")),
           reports_points(json_hundredths(result, "max_score")));
    report_exercise(result);
  }
  json_decref(results);
}

static void write_sources(const char *folder, const struct student *student) {
  for (size_t i = 0; i < course_all().count; i++) {
    const struct answer *answer = &student->answers[i];
    if (answer->refusal.kind == NULL) {
      file_write(
          format("%s/%s/%s.c", folder, student->key, answer->exercise->name),
          answer->source);
    }
  }
}

void reports_write_feedback(const struct classroom *room) {
  const char *feedback = format("%s/feedback", room->out);
  const char *sources = format("%s/sources", room->out);
  file_remove_tree(feedback);
  file_remove_tree(sources);
  (void)fflush(stdout);
  int terminal = dup(STDOUT_FILENO);
  int capture = spawn_capture();
  if (terminal < 0 || dup2(capture, STDOUT_FILENO) < 0) {
    fail_grader("cannot collect feedback: %s", strerror(errno));
  }
  for (size_t i = 0; i < room->roster.count; i++) {
    const struct student *student = room->roster.students[i];
    write_sources(sources, student);
    if (student->result != NULL) {
      print_feedback(room, student);
      (void)fflush(stdout);
      file_write(format("%s/%s.txt", feedback, student->key),
                 spawn_take(capture, NULL));
    }
  }
  dup2(terminal, STDOUT_FILENO);
  close(terminal);
  close(capture);
}
