#include "exercise.h"

#include <stdio.h>
#include <unistd.h>

void exercise_not_started(const char *file, int line, const char *function) {
  dprintf(2, "not started: %s() at %s:%d\n", function, file, line);
  _exit(1);
}
