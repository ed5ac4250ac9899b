// How a run ends when the host itself can see that something is wrong.
#pragma once

// From now on faults are told to the grader, not to the terminal.
void stop_use_channel(void);

// Our libraries go by relative paths, so the sanitizers must read their symbols
// before the working folder changes. That takes a moment.
void stop_read_symbols(void);

// Ends the run. `kind` is one of the kinds of failure that the manual lists,
// and the rest is a sentence, as for printf. The stack goes to standard error,
// where the grader looks for the learner's line.
__attribute__((noreturn, format(printf, 2, 3))) void
stop_run(const char *kind, const char *format, ...);

// A call stack, kept in case it turns out to matter.
struct stack {
  void *frames[6];
  int count;
};
void stack_capture(struct stack *stack);

// Like stop_run(), but blames `stack` if that has any frames.
__attribute__((noreturn, format(printf, 3, 4))) void
stop_run_at(const struct stack *stack, const char *kind, const char *format,
            ...);

// Says that something was left over. The run's other results stand.
__attribute__((format(printf, 1, 2))) void stop_note_leak(const char *format,
                                                          ...);
