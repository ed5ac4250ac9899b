// What a bundle's entry point runs: one submission, on a hosted grader.
#include <locale.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "classroom/hand_in.h"
#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "confine/confine.h"
#include "judge/conceal.h"
#include "judge/progress.h"
#include "pack/platform.h"

// A container sees all of its host's cores, but has the memory for one.
static void keep_to_one_core(void) {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(sched_getcpu(), &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

static bool take(void *student, const struct entry *entry) {
  return hand_in_take(student, entry->path, entry);
}

// `path` is a folder, or one file such as an archive.
static struct student read_hand_in(const char *path) {
  (void)setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives names in this.
  struct student student = {0};
  if (file_is_regular(path)) {
    take(&student,
         &(struct entry){basename(path), .is_file = true, .file = path});
  } else {
    walk_path(path, take, &student);
  }
  hand_in_choose(&student);
  return student;
}

// Returns the results, as JSON.
static const char *grade(const struct options *options,
                         const struct platform *platform) {
  keep_to_one_core();
  struct student student = read_hand_in(cli_path(options->words.items[1]));
  confine_begin(options->assignment, true);
  // What the grader says as it fails may quote a private scenario.
  if (platform->reads_log && !platform->is_public) {
    dup2(spawn_capture(), STDERR_FILENO);
  }
  json_t *results =
      progress_judge_answers(student.answers, course_all().count,
                             (struct judging){NULL, options->seed});
  conceal(results, options->assignment);
  struct text notes = {0};
  for (size_t i = 0; i < student.notes.count; i++) {
    text_printf(&notes, "%s\n", student.notes.items[i]);
  }
  json_object_set_new(results, "notes", json_printable(text_string(&notes)));
  return json_to_text(results);
}

// In a process of its own, so that this one is left to report a crash.
static struct verdict grade_apart(const struct options *options,
                                  const struct platform *platform) {
  int capture = spawn_capture();
  pid_t child = fork();
  if (child == 0) {
    exit(dprintf(capture, "%s", grade(options, platform)) > 0 ? 0
                                                              : EXIT_GRADER);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
    return (struct verdict){
        .trouble = WIFSIGNALED(status)
                       ? format("It was killed by signal %d.", WTERMSIG(status))
                       : "It stopped with an error."};
  }
  lseek(capture, 0, SEEK_SET);
  json_t *results = json_loads(file_read_fd(capture, SIZE_MAX, NULL), 0, NULL);
  return (struct verdict){results, "Its results could not be read.",
                          json_text(results, "notes", "")};
}

static int hosted(const struct options *options) {
  const struct platform *platform = platform_find(options->words.items[0]);
  const char *path =
      options->words.count > 2 ? cli_new_path(options->words.items[2]) : NULL;
  // This stands if the platform kills us.
  struct verdict verdict = {.trouble = "It ran out of time or memory."};
  if (path != NULL) {
    file_write(path, platform->result(verdict));
  }
  verdict = grade_apart(options, platform);
  if (platform->reads_log) {
    printf("%s", platform_log(verdict));
  }
  if (path != NULL) {
    file_write(path, platform->result(verdict));
  } else {
    printf("%s", platform->result(verdict));
  }
  if (verdict.results == NULL) {
    return platform->fails_on_trouble ? EXIT_GRADER : EXIT_PASSED;
  }
  return platform->fails_on_mistake && progress_next(verdict.results) != NULL
             ? EXIT_NOT_PASSED
             : EXIT_PASSED;
}

const struct command hosted_command = {
    .name = "hosted",
    .usage = "PLATFORM SUBMISSION [RESULT]",
    .help =
        "Grades one submission, confined, and writes the platform's result\n"
        "to the file RESULT, or else as the last line of the output.\n",
    .options = "",
    .least_words = 2,
    .most_words = 3,
    .run = hosted,
};
