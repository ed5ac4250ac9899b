#include "trace/recorder/stack.h"

#include <time.h>

#include "common/text.h"
#include "sim/sim.h"
#include "trace/recorder/tape.h"

// Virtual time sees a busy-wait, but no plain computation. The processor's time
// sees that, with a wide margin because it includes the recorder's own.
enum { LONG_VIRTUAL_MS = 10, LONG_PROCESSOR_MS = 100 };

struct frame {
  struct callback callback;
  uint64_t virtual_ms; // When it started.
  uint64_t processor_ms;
};

static struct table frames;
static size_t depth;
static const char *phase = "";
static int64_t turn;
static bool is_draining;
static bool is_in_script;

static uint64_t processor_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return ((uint64_t)now.tv_sec * 1000) + ((uint64_t)now.tv_nsec / 1000000);
}

// A phase's place in a turn, from 1. The rest come after them all.
static size_t rank_of(const char *name) {
  static const char *const phases[] = {"pending", "idle",  "prepare", "poll",
                                       "check",   "close", "timers"};
  size_t i = 0;
  while (i < COUNT_OF(phases) && !equals(phases[i], name)) {
    i++;
  }
  return i + 1;
}

void stack_enter_phase(const char *name) {
  stack_end_script();
  // Every turn has a poll phase, and only those before it can begin one.
  bool is_early = rank_of(name) <= rank_of("poll");
  turn += is_early && rank_of(phase) >= rank_of("poll");
  phase = name;
  is_draining = false;
  tape_put((struct step_head){STEP_PHASE, .number = turn}, name);
  if (equals(name, "script")) {
    stack_push((struct callback){.kind = "script"}, false);
    is_in_script = true;
  }
}

void stack_enter_inner_phase(const char *name) {
  if (name[0] != '\0' && !equals(name, phase)) {
    phase = name;
    tape_put((struct step_head){STEP_PHASE, .number = turn}, name);
  }
}

bool stack_is_in_phase(const char *name) {
  return equals(phase, name);
}

bool stack_is_empty(void) {
  return depth == 0;
}

struct place stack_place(void) {
  if (depth == 0) {
    return (struct place){0};
  }
  const struct frame *frame = table_at(&frames, depth - 1, sizeof *frame);
  return frame->callback.place;
}

bool stack_has_loop(void) {
  return !equals(phase, "script") && !equals(phase, "exit");
}

void stack_push(struct callback callback, bool is_drained) {
  stack_end_script();
  if (is_drained && !is_draining) {
    tape_put((struct step_head){STEP_DRAIN}, "");
  }
  is_draining = is_drained;
  tape_put((struct step_head){STEP_STARTED, .id = callback.id,
                              .place = callback.place},
           callback.kind);
  struct frame *frame = table_at(&frames, depth++, sizeof *frame);
  *frame = (struct frame){callback, sim_elapsed_ms(), processor_ms()};
}

static void mark_if_long(const struct frame *frame) {
  struct step_head step = {STEP_LONG, .id = frame->callback.id,
                           .number =
                               (int64_t)(sim_elapsed_ms() - frame->virtual_ms),
                           .place = frame->callback.place};
  if (step.number < LONG_VIRTUAL_MS) {
    step.number = (int64_t)(processor_ms() - frame->processor_ms);
    step.extra = 1;
    // Loading modules takes that long, and holds up no loop.
    if (step.number < LONG_PROCESSOR_MS || step.place.line == 0) {
      return;
    }
  }
  tape_put(step, frame->callback.kind);
}

void stack_pop(void) {
  if (depth > 0) {
    const struct frame *frame = table_at(&frames, --depth, sizeof *frame);
    mark_if_long(frame);
    tape_put((struct step_head){STEP_ENDED, .id = frame->callback.id}, "");
  }
}

void stack_end_script(void) {
  if (is_in_script) {
    is_in_script = false;
    stack_pop();
  }
}

void stack_unwind(void) {
  stack_end_script();
  while (depth > 0) {
    stack_pop();
  }
}
