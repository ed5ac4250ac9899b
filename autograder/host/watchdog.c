#include "host/watchdog.h"

#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/time.h>

#include "host/blocking.h"
#include "host/handles.h"
#include "host/probe.h"
#include "host/stop.h"
#include "sim/sim.h"

enum {
  MOST_EVENTS = 400000,
  MOST_WRITES = 5000,
  MOST_JOBS = 1000,
  LONG_STEPS = 5000000,     // Between two events: a long computation.
  ENDLESS_STEPS = 40000000, // Between two events: an endless one.
  MOST_STEPS = 100000000,   // In the whole run.
  SLOW_WORKER_STEPS = 100000,
  TICK_US = 250000,
  MOST_IDLE_TICKS = 6,
};

static bool is_watching;
static volatile uint64_t events;
static volatile uint64_t steps;
static volatile uint64_t worker_steps;
static unsigned writes;
static uint64_t events_at_poll;
static uint64_t steps_at_event;
static uint64_t steps_at_poll;
static uint64_t event_budget;
static uint64_t turn_budget;
static uint64_t next_look; // The count of steps at which a limit is passed.

// A computation that passes its budget is allowed to go on for a while, to see
// whether it is long or endless.
static struct {
  struct stack stack;
  const char *phase;
  uint64_t budget;
} overrun;

static uint64_t least(uint64_t a, uint64_t b) {
  return a < b ? a : b;
}

static void plan_next_look(void) {
  next_look = least(steps_at_event + ENDLESS_STEPS, MOST_STEPS);
  if (overrun.phase == NULL) {
    next_look = least(next_look, least(steps_at_event + event_budget,
                                       steps_at_poll + turn_budget));
  }
}

static void look_at_steps(void) {
  if (steps >= steps_at_event + ENDLESS_STEPS) {
    is_watching = false;
    stop_run("hang",
             "A loop in C did not end. It blocked everything %s, for %d "
             "million steps.",
             probe_phase_in_words(), ENDLESS_STEPS / 1000000);
  }
  if (steps >= MOST_STEPS) {
    is_watching = false;
    stop_run("blocked",
             "Long computations blocked the loop again and again, last %s. "
             "They took %d million steps in all.",
             probe_phase_in_words(), MOST_STEPS / 1000000);
  }
  stack_capture(&overrun.stack);
  overrun.phase = probe_phase_in_words();
  overrun.budget = least(event_budget, turn_budget);
  plan_next_look();
}

// The compiler calls this in every basic block of an exercise's code.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((no_sanitize("address", "undefined"))) void
__sanitizer_cov_trace_pc(void) {
  if (!is_watching) {
    return;
  }
  if (!sim_owns_thread()) {
    static _Thread_local uint64_t own_steps;
    worker_steps =
        own_steps++ < ENDLESS_STEPS ? worker_steps + 1 : worker_steps;
    if (own_steps % SLOW_WORKER_STEPS == 0) {
      blocking_note_slow_work();
    }
  } else if (++steps >= next_look) {
    look_at_steps();
  }
}

static void stop_endless_program(void) {
  if (events - events_at_poll > events / 2) {
    stop_run("blocked",
             "The program never ended, because the loop was starved %s. "
             "Callbacks kept on running, but poll was never reached.",
             probe_phase_in_words());
  }
  stop_run("hang", "The program never ended. It was still going round, long "
                   "after it should have finished.");
}

void watchdog_on_event(const struct trace_event *event) {
  if (!is_watching) {
    return;
  }
  blocking_check_threads();
  if (overrun.phase != NULL) {
    stop_run_at(&overrun.stack, "blocked",
                "A long computation blocked the loop %s. It took more than "
                "%llu steps without giving the loop a turn.",
                overrun.phase, (unsigned long long)overrun.budget);
  }
  if (sim_jobs_submitted() > MOST_JOBS) {
    stop_run("hang",
             "The program never ended. It was stopped after %d jobs on the "
             "pool, far more than it needs. Is it asking for the same thing "
             "again and again?",
             MOST_JOBS);
  }
  steps_at_event = steps;
  if (event->type == TRACE_PHASE && strcmp(event->name, "poll") == 0) {
    steps_at_poll = steps;
    events_at_poll = events;
  }
  plan_next_look();
  writes += event->type == TRACE_OUTPUT;
  // Between callbacks the stack is all C, and so leads to the answer's line.
  bool is_over = ++events > MOST_EVENTS || writes > MOST_WRITES;
  if (is_over && (event->type == TRACE_STARTED || events > 2UL * MOST_EVENTS)) {
    stop_endless_program();
  }
}

static void on_trouble(enum sim_trouble trouble) {
  if (trouble == SIM_STUCK) {
    stop_run("hang",
             "The loop went to sleep for ever. Something was keeping it "
             "alive, but nothing was left that could wake it.");
  }
  stop_run_at(blocking_last_idle_start(), "blocked",
              "The loop went round and round without running a callback or "
              "sleeping. Something kept poll awake with nothing to do, which "
              "would burn a whole core.");
}

// NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c): if it acts, it never
// returns.
static void on_tick(int signal_number) {
  static uint64_t last_progress;
  static unsigned idle_ticks;
  uint64_t progress = events + steps + worker_steps;
  idle_ticks = progress == last_progress ? idle_ticks + 1 : 0;
  last_progress = progress;
  if (idle_ticks == MOST_IDLE_TICKS) {
    stop_run("hang",
             "A loop did not end. It blocked everything %s, and kept the "
             "processor busy.",
             probe_phase_in_words());
  }
}
// NOLINTEND(bugprone-signal-handler,cert-sig30-c)

void watchdog_start(bool is_program, unsigned steps_per_turn) {
  event_budget = is_program ? LONG_STEPS : ENDLESS_STEPS;
  turn_budget = steps_per_turn > 0 ? steps_per_turn : UINT64_MAX / 2;
  plan_next_look();
  is_watching = true;
  handles_watch();
  sim_on_trouble = on_trouble;
  sigaction(SIGPROF,
            &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART},
            NULL);
  struct timeval tick = {.tv_usec = TICK_US};
  setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}
