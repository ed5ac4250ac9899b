#include "sim/sim.h"

#include <uv.h>

#include "sim/channel.h"

enum {
  WORK_PER_MS = 64,
  MOST_EMPTY_POLLS = 1000,
  MOST_POINTS_RECORDED = 200, // Of each kind.
};

void (*sim_on_trouble)(enum sim_trouble trouble);
struct uv_loop_s *sim_running_loop;

static _Thread_local bool is_virtual __attribute__((tls_model("initial-exec")));
static struct schedule plan;
static unsigned points_reached[POINT_KINDS];
static uint64_t elapsed_ms;
static unsigned work;
static unsigned empty_polls;
static bool must_settle;

void sim_freeze(void) {
  is_virtual = true;
}

bool sim_owns_thread(void) {
  return is_virtual;
}

void sim_follow(const struct schedule *schedule) {
  plan = *schedule;
}

uint64_t sim_elapsed_ms(void) {
  return elapsed_ms;
}

static void move_clock(uint64_t ms) {
  elapsed_ms += ms;
  work = 0;
  empty_polls = 0;
}

void sim_advance(uint64_t ms) {
  move_clock(ms);
  must_settle = plan.settles;
}

void sim_work(void) {
  empty_polls = 0;
  if (++work == WORK_PER_MS) {
    sim_advance(1);
  }
}

void sim_reach(enum point_kind kind) {
  unsigned number = ++points_reached[kind];
  if (number <= MOST_POINTS_RECORDED) {
    char name[24];
    schedule_name_point(kind, number, name, sizeof name);
    channel_put(RECORD_POINT, name, "", 0);
  }
  if (kind == POINT_AFTER_CALLBACK) {
    sim_work();
  }
  for (size_t i = 0; i < plan.count; i++) {
    if (plan.delays[i].kind == kind && plan.delays[i].number == number) {
      sim_advance(plan.delays[i].ms);
    }
  }
}

void sim_reach_start(void) {
  if (points_reached[POINT_START] == 0) {
    sim_reach(POINT_START);
  }
}

static void report(enum sim_trouble trouble) {
  if (sim_on_trouble != NULL) {
    sim_on_trouble(trouble);
  }
}

static bool has_requests(void) {
  return sim_running_loop != NULL && sim_running_loop->active_reqs.count > 0;
}

int sim_poll(int timeout_ms, int (*look)(void *what, int timeout_ms),
             void *what) {
  if (must_settle) {
    must_settle = false;
    move_clock(1);
    timeout_ms -= timeout_ms > 0;
  }
  int ready = look(what, 0);
  if (ready != 0) {
    empty_polls = 0;
    return ready;
  }
  if (timeout_ms == 0) {
    if (++empty_polls == MOST_EMPTY_POLLS) {
      report(SIM_SPINNING);
      move_clock(1);
    }
    return 0;
  }
  if (has_requests()) {
    return look(what, -1); // The pool's work takes no virtual time.
  }
  if (timeout_ms < 0) {
    report(SIM_STUCK);
    return look(what, -1);
  }
  move_clock((uint64_t)timeout_ms);
  return 0;
}
