// The hosted graders, and what each wants to be told.
// book/manual/pipelines.md has their formats.
#pragma once

#include "common/json.h"

// What came of one submission.
struct verdict {
  const json_t *results; // As in judge/progress.h, or NULL if there are none.
  const char *trouble;   // Then why: the grader has failed, not the student.
  const char *notes;     // On what was handed in, or "".
};

struct platform {
  const char *name;
  bool is_public; // Can students download its bundle?
  // The result, for the platform's file or else for the end of the log.
  const char *(*result)(struct verdict verdict);
  bool reads_log;        // Students do, so the report is printed too.
  bool fails_on_trouble; // Does the exit code tell it that the grader failed?
  bool fails_on_mistake; // Or that the student has?
};

// An unknown name is a usage error.
const struct platform *platform_find(const char *name);

// The whole report, with a bar before each line, so that no line of a student's
// can be taken for the scores or for a command.
const char *platform_log(struct verdict verdict);
