// Shrinking: try each way of making the program a little smaller, keep those
// that still fail, and go round again until none does.
#include <string.h>

#include "generate/program.h"

// Each of these returns false if it does not apply at `index`.
typedef bool (*reduction)(struct program *program, size_t index);

static size_t end_of_body(const struct program *program, size_t index) {
  size_t end = index + 1;
  while (end < program->count &&
         program->statements[end].depth > program->statements[index].depth) {
    end++;
  }
  return end;
}

static void cut(struct program *program, size_t from, size_t to) {
  memmove(&program->statements[from], &program->statements[to],
          (program->count - to) * sizeof *program->statements);
  program->count -= to - from;
}

static bool drop_statement(struct program *program, size_t index) {
  if (index >= program->count) {
    return false;
  }
  cut(program, index, end_of_body(program, index));
  return true;
}

static bool keep_only_body(struct program *program, size_t index) {
  size_t end = index < program->count ? end_of_body(program, index) : 0;
  if (end <= index + 1) {
    return false;
  }
  for (size_t i = index + 1; i < end; i++) {
    program->statements[i].depth--;
  }
  cut(program, index, index + 1);
  return true;
}

static bool drop_step(struct program *program, size_t index) {
  struct schedule *schedule = &program->schedule;
  if (index >= schedule->count) {
    return false;
  }
  schedule_drop(schedule, index);
  return true;
}

void program_shrink(struct program *program, int budget,
                    bool (*still_fails)(void *context,
                                        const struct program *smaller),
                    void *context) {
  static const reduction reductions[] = {drop_step, drop_statement,
                                         keep_only_body};
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    for (size_t way = 0; way < COUNT_OF(reductions); way++) {
      for (size_t index = 0; index < PROGRAM_MOST_STATEMENTS && budget > 0;) {
        struct program smaller = *program;
        if (reductions[way](&smaller, index) && budget-- > 0 &&
            still_fails(context, &smaller)) {
          *program = smaller;
          has_shrunk = true;
        } else {
          index++;
        }
      }
    }
  }
}
