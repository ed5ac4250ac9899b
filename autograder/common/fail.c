#include "common/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *blamed;

void fail_blame(const char *place) {
  blamed = place;
}

static void say(const char *lead, const char *format, va_list arguments) {
  (void)fflush(stdout);
  dprintf(2, "loopbook: %s%s", lead, lead[0] == '\0' ? "" : ": ");
  vdprintf(2, format, arguments);
  dprintf(2, "\n");
}

void fail_usage(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("", format, arguments);
  va_end(arguments);
  exit(EXIT_USAGE);
}

void fail_grader(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(blamed ? blamed : "the grader failed, which is no verdict on your code",
      format, arguments);
  va_end(arguments);
  exit(blamed ? EXIT_USAGE : EXIT_GRADER);
}
