// What one run did, read from its channel. All text in it is printable,
// but for `written`.
#pragma once

#include "common/text.h"
#include "sim/channel.h"
#include "sim/moment.h"

// Rows of a label and a text.
struct rows {
  struct strings labels;
  struct strings texts;
};
void rows_add(struct rows *rows, const char *label, const char *text);

struct outcome {
  struct rows out; // Lines, each labelled with where in the loop it began.
  struct rows err;
  struct text written; // Standard output, byte for byte.
  int exit_code;
  int signal;            // 0 unless one killed it.
  const char *stop_kind; // NULL unless the host stopped it (host/stop.h).
  const char *stop_message;
  const char *leak;       // NULL unless there was one.
  bool is_finished;       // It reached its end, and was checked for leaks.
  bool is_forged;         // It claimed so without the token.
  const char *report;     // What the sanitizers said.
  const char *printed;    // What the learner's C printed.
  struct rows story;      // Of a contract.
  struct moment *moments; // Its timeline.
  size_t moment_count;
  struct rows events;
  const char *token;  // Set beforehand: what the run must say at its end.
  const char *folder; // Where the run saw its program, if that was a copy.
  size_t weight;      // Roughly, the bytes that all this takes up.
};

// Adds what `channel` holds to `outcome`, and empties it. The channel was in
// the learner's reach, so nothing about it is taken on trust.
void outcome_take(struct outcome *outcome, struct channel *channel);

// Records that the grader, and not the host, has ended the run.
void outcome_stop(struct outcome *outcome, const char *kind,
                  const char *message);

// Adds output that came without labels.
void outcome_add_text(struct rows *lines, const char *bytes, size_t size);

// The kind of failure that ended the run early, or NULL if none did.
const char *outcome_fault(const struct outcome *outcome);

// What is compared: the lines of standard output, the first `stderr_lines` of
// standard error, and "[exit N]". `program`'s folder is cut out of them.
struct rows outcome_transcript(const struct outcome *outcome,
                               const char *program, int stderr_lines);

// How many lines two transcripts share before they differ or one ends.
size_t transcripts_agree_for(struct strings a, struct strings b);
bool transcripts_match(struct strings a, struct strings b);
