// The channel: shared memory in which a run leaves a record of what happened,
// for the grader to judge from outside. It costs no system call, and it
// survives a crash.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The descriptors that the grader gives to a run.
enum { CHANNEL_FD = 3, CONTROL_FD = 4 };

// A record is its type, as one byte; its size, as a uint32_t; and that many
// bytes. Most are a label, a NUL, and a text.
enum record_type {
  RECORD_STDOUT = 1, // Where in the loop; what the JavaScript program wrote.
  RECORD_STDERR,     // The same.
  RECORD_PRINTED,    // ""; what the learner's C printed.
  RECORD_MOMENT,     // ""; a struct moment.
  RECORD_STORY,      // A row of a contract's story: its label; its text.
  RECORD_STOP,       // The kind of fault that ended the run; a sentence on it.
  RECORD_LEAK,       // ""; a sentence on what was left over.
  RECORD_FINISHED,   // ""; the request's token. The run was checked for leaks.
  RECORD_EVENT,      // A trace event's type; its name, id and line.
};

struct channel {
  uint32_t used;
  uint32_t is_full;
  char records[4 << 20];
};

// Maps CHANNEL_FD. Without this call, records go nowhere.
void channel_open(void);

void channel_put(enum record_type type, const char *label, const char *text,
                 size_t size);

__attribute__((format(printf, 3, 4))) void channel_printf(enum record_type type,
                                                          const char *label,
                                                          const char *format,
                                                          ...);
