#include "task.h"

#include <assert.h>
#include <stdlib.h>

#include "id_table.h"
#include "js_engine.h"
#include "recycle.h"
#include "trace.h"
#include "uncaught.h"

static struct id_table tasks_by_id;

static void announce(enum trace_type type, const struct task *task) {
  trace((struct trace_event){type, task->kind->name, task->id, 0});
}

struct task *task_new(const struct task_kind *kind, size_t size,
                      js_value target) {
  assert(size >= sizeof(struct task));
  struct task *task = recycle_take(size);
  task->size = (uint32_t)size;
  task->referenced = true;
  task->id = id_table_add(&tasks_by_id, task);
  task->kind = kind;
  task->target = js_keep(target);
  task_mark_waiting(task);
  return task;
}

struct task *task_find(uint64_t id) {
  return id_table_get(&tasks_by_id, id);
}

void task_mark_waiting(struct task *task) {
  task->waiting = true;
  announce(TRACE_QUEUED, task);
}

void task_mark_cancelled(struct task *task) {
  task->waiting = false;
  task->cancelled = true;
  announce(TRACE_CANCELLED, task);
}

void task_mark_changed(const struct task *task) {
  announce(TRACE_CHANGED, task);
}

bool task_invoke(struct task *task, size_t count, const js_value arguments[]) {
  js_value target = js_borrow(task->target);
  js_value runner = task->kind->runner;
  task->waiting = false;
  task->running = true;
  announce(TRACE_STARTED, task);
  js_value result = runner != NULL
                        ? js_call(runner, target, count, arguments)
                        : js_call(target, js_undefined(), count, arguments);
  task->running = false;
  announce(TRACE_ENDED, task);
  return result != NULL;
}

// region: task-call
bool task_call(struct task *task) {
  struct js_scope scope;
  js_scope_open(&scope);
  bool returned = task_invoke(task, 0, NULL);
  if (!returned) {
    uncaught_raise_pending();
  }
  js_scope_close(&scope);
  return returned;
}
// endregion: task-call

void task_free(struct task *task) {
  assert(!task->running && "a task was freed while its callback was running");
  id_table_remove(&tasks_by_id, task->id);
  js_drop(task->target);
  recycle_give(task, task->size);
}

const struct task *task_free_all_waiting(void) {
  const struct task *forgotten = NULL;
  void **tasks = id_table_values(&tasks_by_id);
  for (size_t i = 0; tasks[i] != NULL; i++) {
    struct task *task = tasks[i];
    if (task->waiting) {
      task_free(task);
    } else {
      forgotten = task;
    }
  }
  free((void *)tasks);
  return forgotten;
}
