// A task is a JavaScript callback that is waiting for its turn: a tick, an
// immediate, a timer. Given code makes one and hands it to a module, which
// then owns it and frees it once it will not run again. Loop thread only.
//
// Tasks that are still waiting when the program ends are freed by given code.
#pragma once

#include "js.h"
#include "link.h"

// region: task
struct task {
  struct link link; // Yours, for whichever queue the task is in.
  bool referenced;  // Does it keep the loop alive? True in a new task.

  // Given code sets these, and you may read them.
  bool waiting;   // It has been queued, and has not started since.
  bool running;   // Its callback is on the stack.
  bool cancelled; // The program has cleared it.

  // Given code's own.
  uint32_t size;
  uint64_t id;
  const struct task_kind *kind;
  js_ref *target;
};

// The task that `link` is part of, or NULL if `link` is NULL.
static inline struct task *task_of(struct link *link) {
  return link == NULL ? NULL : CONTAINER_OF(link, struct task, link);
}
// endregion: task

// region: task-call
// Calls the task's callback and does nothing else: ticks and microtasks stay
// queued. If the callback throws, that is reported as an uncaught exception,
// and if the program survives it, this returns false.
bool task_call(struct task *task);

// Lets go of the callback and frees the task, which must not be running.
void task_free(struct task *task);
// endregion: task-call

// The rest is for given code.

struct task_kind {
  const char *name;
  // A pinned function that is called with the task's target as its `this`.
  // If it is NULL, the target is itself the function to call.
  js_value runner;
};

// Makes a waiting task at the start of a zeroed block of `size` bytes.
struct task *task_new(const struct task_kind *kind, size_t size,
                      js_value target);

// The task with this id, or NULL once it has been freed. JavaScript holds ids
// and never pointers, so that no program can reach freed memory.
struct task *task_find(uint64_t id);

void task_mark_waiting(struct task *task);
void task_mark_cancelled(struct task *task);
void task_mark_changed(const struct task *task);

// Like task_call(), with arguments; a throw is left pending for the caller,
// who also opens the scope.
bool task_invoke(struct task *task, size_t count, const js_value arguments[]);

// The program is over. Frees the tasks that are still waiting, and returns one
// of the others, which their owners ought to have freed, or NULL.
const struct task *task_free_all_waiting(void);
