// Immediates in an array, with holes for those that have gone. There is no
// count: the array is searched, and the idle handle is made on first use.
#include <string.h>

#include "immediate.h"
#include "memory.h"

static uv_check_t check;
static uv_idle_t idle;
static struct task **slots;
static size_t used;

static void stay_awake(uv_idle_t *handle) {}

static void update_idle(void) {
  if (idle.loop == NULL) {
    uv_idle_init(check.loop, &idle);
  }
  for (size_t i = used; i > 0; i--) {
    if (slots[i - 1] != NULL && slots[i - 1]->referenced) {
      uv_idle_start(&idle, stay_awake);
      return;
    }
  }
  uv_idle_stop(&idle);
}

void immediate_open(uv_loop_t *loop) {
  uv_check_init(loop, &check);
  uv_unref((uv_handle_t *)&check);
  uv_check_start(&check, immediate_on_check);
}

void immediate_queue(struct task *task) {
  slots = (struct task **)memory_resize((void *)slots, used + 1, sizeof *slots);
  slots[used++] = task;
  update_idle();
}

void immediate_set_ref(struct task *task, bool referenced) {
  task->referenced = referenced;
  update_idle();
}

void immediate_cancel(struct task *task) {
  for (size_t i = 0; i < used; i++) {
    if (slots[i] == task) {
      slots[i] = NULL;
    }
  }
  task_free(task);
  update_idle();
}

void immediate_run_batch(void) {
  size_t cutoff = used;
  if (cutoff == 0) {
    return;
  }
  for (size_t i = 0; i < cutoff; i++) {
    struct task *task = slots[i];
    slots[i] = NULL;
    if (task != NULL) {
      immediate_call(task);
      task_free(task);
    }
  }
  used -= cutoff;
  memmove((void *)slots, (void *)(slots + cutoff), used * sizeof *slots);
  update_idle();
}
