// A learner's file, from the disk to a library that a host can load in place of
// the reference's.
#pragma once

#include "course/course.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

// Why an answer cannot be run. `kind` is NULL if nothing is wrong.
struct refusal {
  const char *kind;
  const char *message;
  const char *detail; // The compiler's own words, or NULL.
  int line;           // 0 if no line is to blame.
};

struct answer {
  const struct exercise *exercise;
  const char *path; // As the learner knows it.
  const char *source;
  struct refusal refusal;
  // Set by answer_build():
  const char *library_folder;
  const char *warnings;
};

// Reads the exercise's file from `folder`, which is shaped like exercises/.
struct answer answer_read(const struct exercise *exercise, const char *folder);

// The same, from a file's `size` bytes, which have a NUL after them.
struct answer answer_of_bytes(const struct exercise *exercise, const char *path,
                              const char *bytes, size_t size);

// Compiles the source with sanitizers, and checks that it defines what the
// header declares and calls only what the exercise allows. Does nothing if the
// answer has been refused already.
void answer_build(struct answer *answer);
