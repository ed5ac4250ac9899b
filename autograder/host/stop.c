#include "host/stop.h"

#include <dlfcn.h>
#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "exercise.h"
#include "sim/channel.h"

static bool has_channel;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the
// sanitizers look for these names.

// The grader turns addresses into lines itself, and only for a failure.
// leaks.c stands in for LeakSanitizer.
const char *__asan_default_options(void) {
  return "symbolize=0:detect_leaks=0:handle_abort=1:handle_sigill=1:"
         "print_legend=0:color=never:malloc_context_size=12:"
         "detect_odr_violation=0:max_allocation_size_mb=1024:"
         "quarantine_size_mb=64:max_malloc_fill_size=4096:use_sigaltstack=1";
}

const char *__ubsan_default_options(void) {
  return "symbolize=0:print_stacktrace=1:color=never";
}

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void stop_use_channel(void) {
  has_channel = true;
}

void stop_read_symbols(void) {
  char unused[8];
  __sanitizer_symbolize_pc(__builtin_return_address(0), "%l", unused,
                           sizeof unused);
}

static void tell(enum record_type type, const char *kind, const char *format,
                 va_list arguments) {
  char sentence[4096];
  (void)vsnprintf(sentence, sizeof sentence, format, arguments);
  if (has_channel) {
    channel_put(type, kind, sentence, strlen(sentence));
  } else {
    dprintf(STDERR_FILENO, "loopbook: %s\n", sentence);
  }
}

void stop_run(const char *kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tell(RECORD_STOP, kind, format, arguments);
  va_end(arguments);
  // The grader reads every stack. A person needs none to find a NOT_STARTED().
  if (has_channel || strcmp(kind, "not_started") != 0) {
    __sanitizer_print_stack_trace();
  }
  _exit(1);
}

// Follows frame pointers as far as the runtime's own code has them, which is
// far cheaper than unwinding.
__attribute__((no_sanitize("address", "undefined"))) void
stack_capture(struct stack *stack) {
  enum {
    DEPTH = sizeof stack->frames / sizeof(void *),
    LARGEST_FRAME = 1 << 14
  };
  void **frame = (void **)__builtin_frame_address(0);
  for (stack->count = 0; stack->count < DEPTH;) {
    stack->frames[stack->count++] = frame[1];
    void **caller = (void **)frame[0];
    if (caller <= frame || caller > frame + LARGEST_FRAME) {
      break;
    }
    frame = caller;
  }
}

// As the sanitizers print one.
static void print_frame(int number, void *return_address) {
  Dl_info found;
  if (!has_channel) {
    char place[512];
    __sanitizer_symbolize_pc(return_address, "%F %L", place, sizeof place);
    dprintf(STDERR_FILENO, "    #%d %s\n", number, place);
  } else if (dladdr(return_address, &found) != 0) {
    dprintf(STDERR_FILENO, "    #%d (%s+%#tx)\n", number, found.dli_fname,
            (char *)return_address - 1 - (char *)found.dli_fbase);
  }
}

void stop_run_at(const struct stack *stack, const char *kind,
                 const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tell(RECORD_STOP, kind, format, arguments);
  va_end(arguments);
  for (int i = 0; i < stack->count; i++) {
    print_frame(i, stack->frames[i]);
  }
  if (stack->count == 0) {
    __sanitizer_print_stack_trace();
  }
  _exit(1);
}

void stop_note_leak(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tell(RECORD_LEAK, "", format, arguments);
  va_end(arguments);
}

// In place of the runtime's own.
void exercise_not_started(const char *file, int line, const char *function) {
  stop_run("not_started",
           "%s() has not been written yet. Replace the NOT_STARTED() on line "
           "%d of %s with your code, or delete it if the code is there.",
           function, line, basename(file));
}
