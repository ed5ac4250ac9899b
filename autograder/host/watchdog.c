#include "host/watchdog.h"

#include <signal.h>
#include <stdint.h>
#include <sys/time.h>

#include "host/stop.h"
#include "sim/sim.h"

enum {
  MOST_EVENTS = 400000,
  MOST_WRITES = 5000,
  MOST_BLOCKS = 20000000, // Between two events.
  TICK_US = 250000,
  MOST_IDLE_TICKS = 6,
};

static bool is_watching;
static volatile uint64_t events;
static volatile uint64_t blocks;
static unsigned writes;

// The compiler calls this in every basic block of an exercise's code.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((no_sanitize("address", "undefined"))) void
__sanitizer_cov_trace_pc(void) {
  if (is_watching && sim_owns_thread() && ++blocks > MOST_BLOCKS) {
    is_watching = false;
    stop_run("hang",
             "A loop in C did not end. It took %d million steps "
             "without running a callback.",
             MOST_BLOCKS / 1000000);
  }
}

void watchdog_on_event(const struct trace_event *event) {
  blocks = 0;
  if (++events > MOST_EVENTS) {
    stop_run("hang", "The program never ended. It was still going round, long "
                     "after it should have finished.");
  }
  if (event->type == TRACE_OUTPUT && ++writes > MOST_WRITES) {
    stop_run("hang",
             "The program never ended. It was stopped after printing "
             "%d times.",
             MOST_WRITES);
  }
}

static void on_trouble(enum sim_trouble trouble) {
  if (trouble == SIM_STUCK) {
    stop_run("hang",
             "The loop went to sleep for ever. Something was keeping it "
             "alive, but nothing was left that could wake it.");
  }
  stop_run("hang", "The loop went round and round without running a callback "
                   "or sleeping. Something kept poll awake with nothing to "
                   "do, which would burn a whole core.");
}

static void on_tick(int signal_number) {
  static uint64_t last_progress;
  static unsigned idle_ticks;
  uint64_t progress = events + blocks;
  idle_ticks = progress == last_progress ? idle_ticks + 1 : 0;
  last_progress = progress;
  if (idle_ticks == MOST_IDLE_TICKS) {
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it never returns.
    stop_run("hang", "A loop did not end. It kept the processor busy without "
                     "running a callback.");
  }
}

void watchdog_start(void) {
  is_watching = true;
  sim_on_trouble = on_trouble;
  sigaction(SIGPROF,
            &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART},
            NULL);
  struct timeval tick = {.tv_usec = TICK_US};
  setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}
