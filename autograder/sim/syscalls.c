// The C library's clocks and waits, and uv_run(), redefined. These definitions
// come first in the dynamic linker's search, so V8 and libuv call them too.
#include <dlfcn.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "sim/sim.h"

// Where the two clocks start: any fixed values would do.
enum { MONOTONIC_START_S = 1000, CALENDAR_START_S = 1700000000 };

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's
// names for them are reserved.

int clock_gettime(clockid_t clock, struct timespec *now) {
  bool is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  bool is_cpu =
      clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  if (!sim_owns_thread() || is_cpu) {
    return (int)syscall(SYS_clock_gettime, clock, now);
  }
  uint64_t ms = sim_elapsed_ms();
  now->tv_sec = (time_t)(ms / 1000) +
                (is_calendar ? CALENDAR_START_S : MONOTONIC_START_S);
  now->tv_nsec = (long)(ms % 1000) * 1000000;
  return 0;
}

int gettimeofday(struct timeval *now, void *zone) {
  struct timespec precise;
  clock_gettime(CLOCK_REALTIME, &precise);
  *now = (struct timeval){precise.tv_sec, precise.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *copy) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (copy != NULL) {
    *copy = now.tv_sec;
  }
  return now.tv_sec;
}

struct epoll_call {
  int fd;
  struct epoll_event *events;
  int most;
  const sigset_t *mask;
};

static int look_epoll(void *what, int timeout_ms) {
  const struct epoll_call *call = what;
  return (int)syscall(SYS_epoll_pwait, call->fd, call->events, call->most,
                      timeout_ms, call->mask, _NSIG / 8);
}

int epoll_pwait(int fd, struct epoll_event *events, int most, int timeout_ms,
                const sigset_t *mask) {
  struct epoll_call call = {fd, events, most, mask};
  return sim_owns_thread() ? sim_poll(timeout_ms, look_epoll, &call)
                           : look_epoll(&call, timeout_ms);
}

struct poll_call {
  struct pollfd *fds;
  nfds_t count;
};

static int look_poll(void *what, int timeout_ms) {
  const struct poll_call *call = what;
  struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
  return ppoll(call->fds, call->count, timeout_ms < 0 ? NULL : &timeout, NULL);
}

int poll(struct pollfd *fds, nfds_t count, int timeout_ms) {
  struct poll_call call = {fds, count};
  return sim_owns_thread() ? sim_poll(timeout_ms, look_poll, &call)
                           : look_poll(&call, timeout_ms);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int uv_run(uv_loop_t *loop, uv_run_mode mode) {
  int (*real_run)(uv_loop_t *, uv_run_mode) = dlsym(RTLD_NEXT, "uv_run");
  if (sim_owns_thread() && loop == uv_default_loop()) {
    sim_reach_start();
  }
  return real_run(loop, mode);
}
