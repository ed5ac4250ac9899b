// A student, and what they handed in.
#pragma once

#include "common/json.h"
#include "compile/answer.h"

enum site { SITE_NONE, SITE_CANVAS, SITE_MOODLE };

// A file whose name is that of an exercise.
struct candidate {
  const char *path;
  struct answer answer;
  struct candidate *next;
};

struct student {
  const char *name; // Printable, as are the id, the notes and the problem.
  const char *id;   // The site's, or "".
  const char *key;  // Names their files. No two students have the same.
  enum site site;
  bool is_late;
  struct candidate *candidates;
  struct strings strays; // Some files that are no exercise's.
  struct strings notes;  // For the student and the instructor.
  const char *problem;   // Why none of it can be graded, or NULL.
  size_t entries;        // These three are held to limits.
  size_t unpacked_bytes;
  size_t kept_bytes;
  struct answer *answers; // One for each exercise.
  struct strings keys;    // For each, a hash of all that decides its verdict.
  json_t *result;         // As in their result file. NULL if grading failed.
};

struct roster {
  struct student **students; // By key.
  size_t count;
};
