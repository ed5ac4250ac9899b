// ./loopbook grade
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "classroom/reports.h"
#include "classroom/roster.h"
#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "confine/confine.h"

// Files in it get replaced, so it must be ours. Grades are private.
static const char *open_out(const char *typed, const char *submissions) {
  const char *path =
      typed[0] == '/' ? typed : format("%s/%s", cli_user_folder(), typed);
  file_make_folders_of(path);
  mkdir(path, 0700);
  const char *out = realpath(path, NULL);
  if (out == NULL || file_is_regular(out)) {
    fail_usage("--out %s: %s", typed, strerror(out ? ENOTDIR : errno));
  }
  if (starts_with(format("%s/", out),
                  format("%s/", realpath(submissions, NULL)))) {
    (void)remove(out);
    fail_usage("--out %s is among the submissions. Name a folder elsewhere.",
               typed);
  }
  const char *mark = format("%s/.loopbook", out);
  if (file_list(out).count > 0 && !file_exists(mark)) {
    fail_usage("--out %s has other files in it. Name a new folder.", typed);
  }
  mkdir(mark, 0700);
  chmod(out, 0700);
  return out;
}

static struct roster only(struct roster roster, const char *key) {
  for (size_t i = 0; i < roster.count; i++) {
    if (equals(roster.students[i]->key, key)) {
      return (struct roster){&roster.students[i], 1};
    }
  }
  fail_usage("there is no student \"%s\". --list shows them.", printable(key));
}

static int sum_up(const struct classroom *room, size_t judged) {
  size_t graded = 0;
  for (size_t i = 0; i < room->roster.count; i++) {
    const struct student *student = room->roster.students[i];
    graded += student->result != NULL;
    if (student->result == NULL) {
      printf("Not graded: %s\n", student->key);
    }
  }
  printf("Graded %zu of %zu students; answers judged afresh: %zu.\n", graded,
         room->roster.count, judged);
  return graded == room->roster.count ? EXIT_PASSED : EXIT_GRADER;
}

static int grade(const struct options *options) {
  const char *submissions = cli_path(options->words.items[0]);
  if (options->out == NULL && !options->list) {
    fail_usage("grade needs --out DIR, a folder for the results");
  }
  struct classroom room = {.assignment = options->assignment,
                           .seed = options->seed};
  room.out = options->list ? NULL : open_out(options->out, submissions);
  room.roster = roster_read(submissions, options->list ? "" : options->only);
  if (options->list) {
    for (size_t i = 0; i < room.roster.count; i++) {
      printf("%s\n", room.roster.students[i]->key);
    }
    return EXIT_PASSED;
  }
  confine_begin(room.assignment, room.roster.count == 1);
  if (options->only != NULL) {
    room.roster = only(room.roster, options->only);
    return sum_up(&room, marking_run(&room));
  }
  size_t judged = marking_run(&room);
  reports_write_sheets(&room);
  reports_write_feedback(&room);
  reports_write_overview(&room);
  reports_print_moves(&room);
  int code = sum_up(&room, judged);
  printf("See grades.csv and overview.html in %s\n", options->out);
  return code;
}

const struct command grade_command = {
    .name = "grade",
    .usage = "SUBMISSIONS --out DIR [--assignment FILE] [--seed N]\n"
             "         [--list | --only STUDENT]",
    .summary = "grade a class, for instructors",
    .help =
        "SUBMISSIONS is a folder with a folder, a clone or an archive for\n"
        "each student, or a zip as Canvas or Moodle gives it. Every answer\n"
        "is confined. Run it again to resume, or to regrade what changed.\n"
        "\n"
        "  --out DIR          for grades, feedback and the overview\n"
        "  --assignment FILE  the exercises, points and private checks\n"
        "  --list             only print the students, one a line\n"
        "  --only STUDENT     only write that one's result file\n"
        "\n"
        "Exits 0 if everyone has a grade, 2 for a usage error, and 3 if\n"
        "not. book/manual/instructors.md is the guide.\n",
    .options = "out assignment seed list only",
    .least_words = 1,
    .most_words = 1,
    .run = grade,
};
