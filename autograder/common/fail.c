#include "common/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void say(const char *lead, const char *format, va_list arguments) {
  (void)fflush(stdout);
  dprintf(2, "loopbook: %s", lead);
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
  say("the grader failed, which is no verdict on your code: ", format,
      arguments);
  va_end(arguments);
  exit(EXIT_GRADER);
}
