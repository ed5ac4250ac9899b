#include "sim/jobs.h"

#include "sim/gate.h"
#include "sim/sim.h"

// A job that no step names outlasts the next callback, as a stat outlasts an
// immediate in Node, but not the one after.
enum { CALLBACKS_PER_JOB = 2 };

unsigned sim_jobs_outstanding(void) {
  unsigned count = 0;
  for (const struct job *job = gate_jobs(); job != NULL; job = job->next) {
    count++;
  }
  return count;
}

unsigned sim_jobs_submitted(void) {
  return gate_submitted();
}

void jobs_start_claimed(void) {
  for (struct job *job = gate_jobs(); job != NULL; job = job->next) {
    if (job->state != JOB_CLAIMED || job->has_started) {
      continue;
    }
    job->has_started = true;
    job->started_ms = sim_elapsed_ms();
    job->callbacks_before = sim_callbacks_ended();
    sim_note(MOMENT_JOB_STARTED, job->number, job->type);
    sim_show(SIGHT_JOB_STARTED, job);
    if (schedule_find(sim_schedule(), JOB_ACTS_EARLY, job->number) != NULL) {
      gate_advance(job, JOB_ACTED);
    }
  }
}

static bool is_running(const struct job *job) {
  return job->has_started && job->state != JOB_FINISHED;
}

static bool has_finished(unsigned number) {
  for (const struct job *job = gate_jobs(); job != NULL; job = job->next) {
    if (job->number == number) {
      return job->state == JOB_FINISHED;
    }
  }
  return number <= gate_submitted();
}

static bool is_held_by(const struct job *job, enum step_kind kind) {
  const struct schedule *schedule = sim_schedule();
  for (size_t i = 0; i < schedule->count; i++) {
    struct step step = schedule->steps[i];
    if (step.kind == kind && step.number == job->number &&
        (kind == JOB_AFTER_JOB ? !has_finished(step.value)
                               : sim_callbacks_ended() < step.value)) {
      return true;
    }
  }
  return false;
}

// The step that says how long the job takes, or NULL.
static const struct step *duration_of(const struct job *job) {
  const struct step *own =
      schedule_find(sim_schedule(), JOB_TAKES, job->number);
  return own != NULL ? own : schedule_find(sim_schedule(), JOBS_TAKE, 1);
}

static int64_t ms_left(const struct job *job) {
  const struct step *duration = duration_of(job);
  uint64_t end_ms = job->started_ms + (duration == NULL ? 0 : duration->value);
  return end_ms > sim_elapsed_ms() ? (int64_t)(end_ms - sim_elapsed_ms()) : 0;
}

// Would the job finish now, even if the loop had other things to do?
static bool is_ripe(const struct job *job) {
  if (duration_of(job) != NULL) {
    return ms_left(job) == 0;
  }
  return schedule_find(sim_schedule(), JOB_AFTER_CALLBACK, job->number) ||
         sim_elapsed_ms() > job->started_ms ||
         sim_callbacks_ended() >= job->callbacks_before + CALLBACKS_PER_JOB;
}

// Is every job waiting for another, with no callback on its way that might
// submit it? A step that cannot be kept must not hang the program.
static bool is_deadlocked(void) {
  for (const struct job *job = gate_jobs(); job != NULL; job = job->next) {
    if (job->state == JOB_FINISHED ||
        (is_running(job) && !is_held_by(job, JOB_AFTER_JOB))) {
      return false;
    }
  }
  return true;
}

static struct job *next_to_finish(void) {
  bool must_give_way = is_deadlocked();
  for (struct job *job = gate_jobs(); job != NULL; job = job->next) {
    if (job->is_due && is_running(job) &&
        !is_held_by(job, JOB_AFTER_CALLBACK) &&
        (must_give_way || !is_held_by(job, JOB_AFTER_JOB))) {
      return job;
    }
  }
  return NULL;
}

static void finish(struct job *job) {
  gate_advance(job, JOB_FINISHED);
  sim_show(SIGHT_JOB_FINISHED, job);
  jobs_start_claimed();
}

bool jobs_finish_due(bool is_waiting) {
  // A job that starts during this poll waits for the next.
  for (struct job *job = gate_jobs(); job != NULL; job = job->next) {
    job->is_due = is_running(job) &&
                  (is_ripe(job) || (is_waiting && duration_of(job) == NULL));
  }
  bool has_waited = false;
  for (struct job *job = NULL; (job = next_to_finish()) != NULL;) {
    job->is_due = false;
    has_waited |= !is_ripe(job);
    finish(job);
  }
  return has_waited;
}

int64_t jobs_ms_until_next(void) {
  int64_t least = -1;
  for (const struct job *job = gate_jobs(); job != NULL; job = job->next) {
    int64_t ms = is_running(job) ? ms_left(job) : 0;
    if (ms > 0 && (least < 0 || ms < least)) {
      least = ms;
    }
  }
  return least;
}

bool jobs_finish_any(void) {
  for (struct job *job = gate_jobs(); job != NULL; job = job->next) {
    if (is_running(job)) {
      finish(job);
      return true;
    }
  }
  return false;
}
