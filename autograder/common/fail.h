// The exit codes, and the two ways to give up. Both print a line, as for
// printf, on standard error.
#pragma once

enum exit_code {
  EXIT_PASSED,
  EXIT_NOT_PASSED,
  EXIT_USAGE,
  EXIT_GRADER,
};

// The command line is wrong.
__attribute__((noreturn, format(printf, 1, 2))) void
fail_usage(const char *format, ...);

// The grader cannot do its job. That is never a verdict on the learner.
__attribute__((noreturn, format(printf, 1, 2))) void
fail_grader(const char *format, ...);

// Until it is called with NULL, what would be the grader's failure is a mistake
// in the user's own files, and is reported after `place`.
void fail_blame(const char *place);
