#include "sim/sim.h"

#include "sim/channel.h"
#include "sim/cutoff.h"
#include "sim/jobs.h"

enum {
  WORK_PER_MS = 64,
  MOST_EMPTY_POLLS = 1000,
  // Three waits for the pool make 1 ms, so that a readFile, which needs four,
  // loses to a timer of 1 ms, as it usually does in Node.
  WORK_PER_WAIT = 22,
  EMPTY_POLLS_PER_JOB = 100, // For a loop that never sleeps.
};

void (*sim_on_trouble)(enum sim_trouble trouble);
void (*sim_on_sight)(enum sim_sight sight, const struct job *job);

static _Thread_local bool is_virtual __attribute__((tls_model("initial-exec")));
static bool is_on;
static struct schedule plan;
static unsigned points_reached[STEP_KINDS];
static uint64_t elapsed_ms;
static unsigned work;
static unsigned empty_polls;
static bool must_settle;
static int64_t longest_timer_ms;

void sim_freeze(void) {
  is_virtual = true;
  is_on = true;
}

bool sim_is_on(void) {
  return is_on;
}

bool sim_owns_thread(void) {
  return is_virtual;
}

void sim_follow(const struct schedule *schedule) {
  plan = *schedule;
  work = 0; // Start-up reads the clock more often in mininode than in Node.
}

const struct schedule *sim_schedule(void) {
  return &plan;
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

static void add_work(unsigned amount) {
  empty_polls = 0;
  work += amount;
  if (work >= WORK_PER_MS) {
    sim_advance(1);
  }
}

void sim_work(void) {
  add_work(1);
}

unsigned sim_callbacks_ended(void) {
  return points_reached[POINT_AFTER_CALLBACK];
}

void sim_note(enum moment_kind kind, unsigned number, int64_t detail) {
  static unsigned count;
  if (count < MOST_MOMENTS) {
    struct moment moment = {++count < MOST_MOMENTS ? kind : MOMENT_TOO_MANY,
                            number, detail, (int64_t)elapsed_ms};
    channel_put(RECORD_MOMENT, "", (const char *)&moment, sizeof moment);
  }
}

void sim_reach_numbered(enum step_kind kind, unsigned number, int64_t detail) {
  if (kind == POINT_AFTER_CALLBACK || kind == POINT_AFTER_JOB) {
    sim_work();
  }
  for (size_t i = 0; i < plan.count; i++) {
    if (plan.steps[i].kind == kind && plan.steps[i].number == number) {
      sim_advance(plan.steps[i].value);
    }
  }
  sim_note((enum moment_kind)kind, number, detail);
}

void sim_reach_with(enum step_kind kind, int64_t detail) {
  if (kind == POINT_BEFORE_TIMER && detail > longest_timer_ms) {
    longest_timer_ms = detail;
  }
  sim_reach_numbered(kind, ++points_reached[kind], detail);
}

void sim_reach(enum step_kind kind) {
  sim_reach_with(kind, 0);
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

void sim_show(enum sim_sight sight, const struct job *job) {
  if (sim_on_sight != NULL) {
    sim_on_sight(sight, job);
  }
}

// A poll that found nothing, and may not sleep.
static void spin(void) {
  if (++empty_polls == MOST_EMPTY_POLLS) {
    report(SIM_SPINNING);
    move_clock(1);
  }
}

// Sleeps until the timeout, or until a job's finishing gives `look` something
// to see. It may not: the job may belong to another loop.
static int sleep_for(int timeout_ms, int (*look)(void *what, int timeout_ms),
                     void *what) {
  for (;;) {
    int64_t job_ms = jobs_ms_until_next();
    // No callback can end a sleep that outlasts all of the program's timers.
    // Node has timers of its own, so the sleep need not be endless.
    bool is_in_vain = timeout_ms < 0 || timeout_ms > longest_timer_ms + 1;
    if (job_ms >= 0 && (timeout_ms < 0 || job_ms <= timeout_ms)) {
      move_clock((uint64_t)job_ms);
      timeout_ms -= timeout_ms < 0 ? 0 : (int)job_ms;
      jobs_finish_due(true);
    } else if (job_ms >= 0 || !is_in_vain || !jobs_finish_any()) {
      break;
    }
    int ready = look(what, 0);
    if (ready != 0) {
      return ready;
    }
  }
  if (timeout_ms < 0) {
    report(SIM_STUCK);
    return look(what, -1);
  }
  move_clock((uint64_t)timeout_ms);
  return 0;
}

static int poll_once(int timeout_ms, int (*look)(void *what, int timeout_ms),
                     void *what) {
  cutoff_count_poll();
  if (must_settle) {
    must_settle = false;
    move_clock(1);
    timeout_ms -= timeout_ms > 0;
  }
  if (jobs_finish_due(timeout_ms != 0 || empty_polls >= EMPTY_POLLS_PER_JOB)) {
    add_work(WORK_PER_WAIT);
  }
  int ready = look(what, 0);
  if (ready != 0) {
    empty_polls = 0;
    return ready;
  }
  if (timeout_ms == 0) {
    spin();
    return 0;
  }
  return sleep_for(timeout_ms, look, what);
}

int sim_poll(int timeout_ms, int (*look)(void *what, int timeout_ms),
             void *what) {
  sim_show(SIGHT_POLL_BEGINS, NULL);
  int ready = poll_once(timeout_ms, look, what);
  sim_show(SIGHT_POLL_ENDS, NULL);
  return ready;
}
