// The spreadsheets, and the list of scores that have moved.
#include <stdio.h>
#include <string.h>

#include "classroom/reports.h"
#include "common/file.h"

const char *reports_points(int hundredths) {
  return format("%.10g", hundredths / 100.0);
}

int reports_full_marks(void) {
  int sum = 0;
  for (size_t i = 0; i < course_all().count; i++) {
    const struct exercise *exercise = course_all().items[i];
    sum +=
        100 * (exercise->points > 0 ? exercise->points : exercise->max_score);
  }
  return sum;
}

static const json_t *verdict_of(const struct student *student, size_t index) {
  return json_array_get(json_object_get(student->result, "exercises"), index);
}

static void remark(struct strings *remarks, const char *sentence) {
  if (!strings_has(*remarks, sentence)) {
    strings_add(remarks, sentence);
  }
}

const char *reports_remarks(const struct student *student) {
  if (student->result == NULL) {
    return "Not graded: the grader failed. Run it again.";
  }
  struct strings remarks = json_strings(student->result, "notes");
  for (size_t i = 0; i < course_all().count; i++) {
    const json_t *failure = json_object_get(verdict_of(student, i), "failure");
    const char *kind = json_text(failure, "kind", "");
    if (equals(kind, "bad_hand_in") || equals(kind, "tampering") ||
        equals(kind, "limit") || (student->candidates == NULL && i == 0)) {
      remark(&remarks, json_text(failure, "message", ""));
    }
    strings_add_all(&remarks,
                    json_strings(verdict_of(student, i), "flags").items);
  }
  struct text text = {0};
  for (size_t i = 0; i < remarks.count; i++) {
    text_printf(&text, "%s%s", i > 0 ? " " : "", remarks.items[i]);
  }
  return text_string(&text);
}

// A spreadsheet would run a cell that starts like a formula, also one that
// follows a semicolon in a language that splits there.
static const char *cell(const char *text) {
  const char *start = skip_blanks(text);
  if (*start != '\0' && strchr("=+-@", *start) != NULL) {
    text = format("'%s", text);
  }
  return strpbrk(text, ",;\"\n\t")
             ? format("\"%s\"", replace_all(text, "\"", "\"\""))
             : text;
}

// Blank, and never 0, where there is no verdict.
static const char *score_of(const json_t *result) {
  return result == NULL ? "" : reports_points(json_hundredths(result, "score"));
}

static const char *grades_sheet(struct roster roster) {
  struct text sheet = {0};
  text_printf(&sheet, "student");
  for (size_t i = 0; i < course_all().count; i++) {
    text_printf(&sheet, ",%s", cell(course_all().items[i]->name));
  }
  text_printf(&sheet, ",total,late,id,remarks\n");
  for (size_t i = 0; i < roster.count; i++) {
    const struct student *student = roster.students[i];
    text_printf(&sheet, "%s", cell(student->name));
    for (size_t j = 0; j < course_all().count; j++) {
      text_printf(&sheet, ",%s", score_of(verdict_of(student, j)));
    }
    text_printf(&sheet, ",%s,%s,%s,%s\n", score_of(student->result),
                student->is_late ? "yes" : "no", student->id,
                cell(reports_remarks(student)));
  }
  return text_string(&sheet);
}

// One site's ids mean other people on the other.
void reports_write_sheets(const struct classroom *room) {
  const char *most = reports_points(reports_full_marks());
  struct text canvas = {0};
  text_printf(&canvas,
              "Student,ID,SIS User ID,SIS Login ID,Section,%s\nPoints "
              "Possible,,,,,%s\n",
              cell(room->assignment->title), most);
  struct text moodle = {0};
  text_printf(
      &moodle,
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n");
  for (size_t i = 0; i < room->roster.count; i++) {
    const struct student *student = room->roster.students[i];
    const char *name = cell(student->name);
    const char *score = score_of(student->result);
    if (student->result == NULL) {
      continue; // A blank could wipe a grade that the site has.
    }
    text_printf(&canvas, "%s,%s,,,,%s\n", name,
                student->site == SITE_CANVAS ? student->id : "", score);
    text_printf(&moodle, "%s,%s,%s,%s,-\n",
                student->site == SITE_MOODLE
                    ? format("Participant %s", student->id)
                    : "",
                name, score, most);
  }
  file_write(format("%s/grades.csv", room->out), grades_sheet(room->roster));
  file_write(format("%s/canvas.csv", room->out), text_string(&canvas));
  file_write(format("%s/moodle.csv", room->out), text_string(&moodle));
}

void reports_print_moves(const struct classroom *room) {
  const char *path = format("%s/reported.json", room->out);
  json_t *scores = json_load_file(path, 0, NULL);
  scores = json_is_object(scores) ? scores : json_object();
  for (size_t i = 0; i < room->roster.count; i++) {
    const struct student *student = room->roster.students[i];
    for (size_t j = 0; j < course_all().count && student->result != NULL; j++) {
      const char *label = printable(
          format("%s, %s", student->key, course_all().items[j]->name));
      const char *now = score_of(verdict_of(student, j));
      const char *before = json_text(scores, label, now);
      if (!equals(before, now)) {
        printf("Moved: %s: %s -> %s\n", label, before, now);
      }
      json_object_set_new(scores, label, json_string(now));
    }
  }
  (void)fflush(stdout);
  file_write(path, json_to_text(scores));
}
