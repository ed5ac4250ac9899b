// The drain as a state machine, whose state also says whether it is under way.
#include "checkpoint.h"

#include "rejections.h"
#include "tick.h"

static enum step { IDLE, TICKS, MICROTASKS, REPORTS } step;
static long entered, left;

static enum step take_step(void) {
  switch (step) {
  case TICKS:
    return !tick_is_waiting() || tick_run_all() ? MICROTASKS : IDLE;
  case MICROTASKS:
    checkpoint_run_microtasks();
    return tick_is_waiting() ? TICKS : REPORTS;
  default:
    return rejections_report() == REJECTIONS_REPORTED ? TICKS : IDLE;
  }
}

void checkpoint_drain(void) {
  if (step == IDLE) {
    step = TICKS;
    while (step != IDLE) {
      step = take_step();
    }
  }
}

void checkpoint_enter(void) {
  entered++;
}

void checkpoint_leave(bool returned) {
  if (returned && entered == left + 1) {
    checkpoint_drain();
  }
  left++;
}
