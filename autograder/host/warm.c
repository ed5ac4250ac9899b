#include "host/warm.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "library.h"

static char *is_wanted; // For each file. Shared with the runs.

static void note_wanted(size_t index) {
  is_wanted[index] = 1;
}

void warm_start(void) {
  static const char *const files[] = {
      "console",
      "internal/core_modules",
      "internal/modules/find",
      "internal/modules/main",
      "internal/process/facts",
      "internal/process/reports",
      "internal/process/stdio",
  };
  for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
    if (library_call("load", 1, (js_value[]){js_string(files[i])}) == NULL) {
      abort();
    }
  }
  size_t count = 1;
  while (library_sources[count].name != NULL) {
    count++;
  }
  is_wanted = mmap(NULL, count, PROT_READ | PROT_WRITE,
                   MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (is_wanted == MAP_FAILED) {
    abort();
  }
  library_on_compile = note_wanted;
}

void warm_catch_up(void) {
  for (size_t i = 0; library_sources[i].name != NULL; i++) {
    if (is_wanted[i]) {
      library_compile_early(i);
    }
  }
}
