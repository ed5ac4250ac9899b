// For an exercise's suite.c: Check tests of the C contract in its header.
//
// Each test runs in a process of its own, in virtual time, with the runtime
// open and a handle scope to borrow from. Afterwards the runtime is closed and
// checked for leaks. A failure shows the test's story, then Check's message.
#pragma once

#include <check.h>

#include "js.h"
#include "task.h"

// Defines the test for the manifest's check of the same name, with "_" for "-":
//
//   CONTRACT(oldest_first) { ... }
#define CONTRACT(name)                                                         \
  static const TTest *name;                                                    \
  __attribute__((constructor)) static void register_##name(void) {             \
    contract_register(name);                                                   \
  }                                                                            \
  START_TEST(name)

// Adds a row, such as "Setup" or "Call", to what a failure or a crash shows.
__attribute__((format(printf, 2, 3))) void story(const char *label,
                                                 const char *format, ...);

// Forgets the rows so far, to start on another case.
void story_restart(void);

// Notes that something happened. Notes are joined with spaces.
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);

// Fails unless the notes since the last call are `expected`.
void expect_notes(const char *expected);

// Fails, showing both, unless the two texts are the same.
void expect_text(const char *expected, const char *actual);

// Fails unless `condition` holds. The rest is a whole sentence that says what
// was seen, as for printf.
#define expect(condition, ...)                                                 \
  do {                                                                         \
    if (!(condition)) {                                                        \
      ck_abort_msg(__VA_ARGS__);                                               \
    }                                                                          \
  } while (0)

// Evaluates `source`, in which note(text) is a global, and fails if it throws.
js_value contract_js(const char *source);

// Makes a waiting task, `size` bytes long, that will call the JavaScript
// function which `source` evaluates to.
struct task *contract_task(size_t size, const char *source);

// Returns what has been written through output.h since the last call.
const char *contract_output(void);

// From now on the answer's calls of `name`, one of those in watched.h, go to
// `function`, which has the same signature. A call that blocks still fails.
// So that the reference's calls go there too, put -Wl,--wrap=NAME in a file
// called reference.flags, beside suite.c.
void contract_stand_in(const char *name, void *function);

// For the host.
void contract_register(const TTest *test);
void contract_run(const char *name);
