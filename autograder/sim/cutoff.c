#include "sim/cutoff.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "sim/channel.h"
#include "sim/sim.h"

// Code that starves the loop may do nothing that can be counted, so it is known
// by the processor time that it burns. Load on the machine adds none.
enum { MOST_POLLS = 20000, TICK_MS = 250, MOST_STARVED_TICKS = 8 };

static bool is_on;
static unsigned polls;
static volatile sig_atomic_t starved_ticks;

static void cut_off(const char *why) {
  channel_put(RECORD_STOP, "hang", why, strlen(why));
  _exit(1);
}

// A child runs in real time, so a wait for one is not endless.
static bool has_child(void) {
  siginfo_t info;
  return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static void on_trouble(enum sim_trouble trouble) {
  if (trouble == SIM_STUCK && !has_child()) {
    cut_off("The program does not end: it waits for something from outside, "
            "such as a connection.");
  }
}

static void on_tick(int signal_number) {
  if (++starved_ticks == MOST_STARVED_TICKS) {
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it never returns.
    cut_off("The program starves the loop: it ran for 2 s of processor time "
            "without reaching the poll phase.");
  }
}

void cutoff_count_poll(void) {
  starved_ticks = 0;
  if (is_on && ++polls >= MOST_POLLS && !has_child()) {
    cut_off("The program does not end, or not soon: its loop was still alive "
            "after 10,000 turns or more.");
  }
}

void cutoff_every(long ms, void (*handler)(int signal_number)) {
  sigaction(SIGVTALRM,
            &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
            NULL);
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL,
                           .sigev_signo = SIGVTALRM};
  struct timespec tick = {ms / 1000, ms % 1000 * 1000000};
  timer_t timer = NULL;
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0 ||
      timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL) != 0) {
    abort();
  }
}

void cutoff_start(void) {
  is_on = true;
  sim_on_trouble = on_trouble;
  cutoff_every(TICK_MS, on_tick);
}
