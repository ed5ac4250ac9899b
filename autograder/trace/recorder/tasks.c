#include "trace/recorder/tasks.h"

#include <stdlib.h>
#include <uv.h>

#include "common/text.h"
#include "sim/gate.h"
#include "tcp.h"
#include "timer_lists.h"
#include "trace/recorder/stack.h"
#include "trace/recorder/tape.h"

struct known_task {
  struct callback callback;
  uint64_t started_ms;
  bool is_waiting;
  bool is_unreferenced;
};

static struct table tasks;
static struct step_head *new_timer; // Its step, until we learn its delay.
static int64_t live_timers;         // Waiting and referenced.
static int64_t live_immediates;

static struct table job_owners;
static struct callback next_owner; // Of any job that is submitted now.

static bool is_a(const struct known_task *task, const char *kind) {
  return equals(task->callback.kind, kind);
}

static void count_live(const struct known_task *task, int change) {
  if (task->is_waiting && !task->is_unreferenced) {
    live_timers += is_a(task, "timer") ? change : 0;
    live_immediates += is_a(task, "immediate") ? change : 0;
  }
}

static void set_delay(struct step_head *step, uint64_t id, uint64_t from_ms) {
  const struct timer *timer = timer_of(&task_find(id)->link);
  step->number = (int64_t)timer->duration_ms;
  step->extra = (int64_t)(from_ms + timer->duration_ms);
}

static void on_queued(struct known_task *task,
                      const struct trace_event *event) {
  bool is_new = task->callback.kind == NULL;
  struct place caller = tape_caller();
  if (is_new) {
    task->callback = (struct callback){callback_id(FAMILY_TASK, event->id),
                                       event->name, caller};
    // The second step of fs.writeFile() belongs to the line of the first.
    if (caller.line == 0 && !is_a(task, "tick")) {
      task->callback.place = stack_place();
    }
  }
  task->is_waiting = true;
  struct step_head *step =
      tape_put((struct step_head){STEP_QUEUED, .id = task->callback.id,
                                  .place = task->callback.place},
               event->name);
  if (is_a(task, "timer") && is_new) {
    new_timer = step;
  } else if (is_a(task, "timer")) {
    // An interval counts from its last callback, and a refresh() from now.
    set_delay(step, event->id, caller.line == 0 ? task->started_ms : step->ms);
  } else if (!is_a(task, "tick") && !is_a(task, "immediate")) {
    next_owner = task->callback;
  }
}

static void on_changed(struct known_task *task, uint64_t id) {
  if (new_timer != NULL) {
    set_delay(new_timer, id, new_timer->ms);
    new_timer = NULL;
  }
  const struct task *real = task_find(id);
  if (real != NULL && real->referenced == task->is_unreferenced) {
    task->is_unreferenced = !real->referenced;
    tape_put((struct step_head){STEP_REF, .id = task->callback.id,
                                .number = real->referenced,
                                .place = tape_caller()},
             task->callback.kind);
  }
}

// No event announces the phases before poll. A socket that calls back outside
// poll is closing or was deferred, and other work there is an idle handle's.
static void find_unannounced_phase(const struct known_task *task, uint64_t id) {
  bool is_between_turns =
      stack_is_in_phase("close") || stack_is_in_phase("timers") ||
      stack_is_in_phase("script") || stack_is_in_phase("beforeExit");
  if (!is_between_turns || !stack_is_empty() || is_a(task, "timer") ||
      is_a(task, "immediate") || is_a(task, "tick")) {
    return;
  }
  if (!is_a(task, "socket")) {
    stack_enter_phase("idle");
  } else if (!uv_is_closing(&((struct tcp *)task_find(id))->handle)) {
    stack_enter_phase("pending");
  }
}

void tasks_on_event(const struct trace_event *event) {
  struct known_task *task = table_at(&tasks, event->id, sizeof *task);
  if (task->callback.kind == NULL && event->type != TRACE_QUEUED) {
    return; // It was made before the main script.
  }
  count_live(task, -1);
  if (event->type == TRACE_QUEUED) {
    on_queued(task, event);
  } else if (event->type == TRACE_CHANGED) {
    on_changed(task, event->id);
  } else if (event->type == TRACE_STARTED) {
    task->is_waiting = false;
    task->started_ms = sim_elapsed_ms();
    find_unannounced_phase(task, event->id);
    stack_push(task->callback, is_a(task, "tick"));
  } else if (event->type == TRACE_ENDED) {
    stack_pop();
  } else {
    task->is_waiting = false;
    tape_put((struct step_head){STEP_CANCELLED, .id = task->callback.id,
                                .place = tape_caller()},
             event->name);
  }
  count_live(task, 1);
}

// Whatever time passes inside a poll is sleep.
static void note_sleep(enum sim_sight sight) {
  static bool is_polling;
  static uint64_t since_ms;
  uint64_t slept_ms = sim_elapsed_ms() - since_ms;
  if (is_polling && slept_ms > 0) {
    stack_enter_inner_phase("poll"); // A miniature's is not announced.
    tape_put((struct step_head){STEP_SLEPT, .number = (int64_t)slept_ms}, "");
  }
  since_ms += slept_ms;
  is_polling =
      sight == SIGHT_POLL_BEGINS || (is_polling && sight != SIGHT_POLL_ENDS);
}

void tasks_on_sight(enum sim_sight sight, const struct job *job) {
  note_sleep(sight);
  if (job == NULL) {
    return;
  }
  struct callback *owner = table_at(&job_owners, job->number, sizeof *owner);
  struct step_head step = {.id = job->number, .number = job->thread};
  if (sight == SIGHT_JOB_SUBMITTED) {
    *owner = next_owner;
    step.type = STEP_JOB_QUEUED;
    step.number = job->type;
  } else if (sight == SIGHT_JOB_REPORTS) {
    next_owner = *owner; // A readFile goes on to its next job.
    step.type = STEP_JOB_REPORTS;
  } else {
    step.type =
        sight == SIGHT_JOB_STARTED ? STEP_JOB_STARTED : STEP_JOB_FINISHED;
  }
  step.place = owner->place;
  tape_put(step,
           step.type == STEP_JOB_QUEUED && owner->kind ? owner->kind : "");
}

static void count_handle(uv_handle_t *handle, void *counts) {
  bool keeps_alive = uv_is_active(handle) && uv_has_ref(handle);
  ((int64_t *)counts)[handle->type] += keeps_alive;
}

static void add_count(struct text *list, int64_t count, const char *what,
                      const char *suffix) {
  if (count > 0) {
    text_printf(list, "%s%ld %s%s%s", list->size > 0 ? ", " : "", count, what,
                suffix, count > 1 ? "s" : "");
  }
}

// libuv is asked, and not our own count of tasks, because a learner's loop may
// disagree with that. One handle stands for all timers, and one for immediates.
void tasks_put_alive(void) {
  int64_t handles[UV_HANDLE_TYPE_MAX] = {0};
  uv_walk(uv_default_loop(), count_handle, handles);
  struct text list = {0};
  if (handles[UV_TIMER] > 0 && live_timers > 0) {
    handles[UV_TIMER]--;
    add_count(&list, live_timers, "timer", "");
  }
  if (handles[UV_IDLE] > 0 && live_immediates > 0) {
    handles[UV_IDLE]--;
    add_count(&list, live_immediates, "immediate", "");
  }
  add_count(&list, uv_default_loop()->active_reqs.count, "request", "");
  for (int type = UV_UNKNOWN_HANDLE + 1; type < UV_HANDLE_TYPE_MAX; type++) {
    add_count(&list, handles[type], uv_handle_type_name((uv_handle_type)type),
              " handle");
  }
  if (uv_default_loop()->closing_handles != NULL) {
    text_printf(&list, "%sa closing handle", list.size > 0 ? ", " : "");
  }
  tape_put((struct step_head){STEP_ALIVE}, text_string(&list));
  free(list.bytes);
}
