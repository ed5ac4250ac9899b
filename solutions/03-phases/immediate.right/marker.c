// One queue, with a marker link for the end of the batch, and no count.
#include "immediate.h"
#include "queue.h"
static uv_check_t check;
static uv_idle_t idle;
static struct queue q = QUEUE_EMPTY(q);
static struct link marker;
static void nothing(uv_idle_t *h) {}
static void refresh(void) {
  for (struct link *l = q.ends.next; l != &q.ends; l = l->next) {
    if (l != &marker && task_of(l)->referenced) {
      uv_idle_start(&idle, nothing);
      return;
    }
  }
  uv_idle_stop(&idle);
}
void immediate_open(uv_loop_t *loop) {
  uv_idle_init(loop, &idle);
  uv_check_init(loop, &check);
  uv_unref((uv_handle_t *)&check);
  uv_check_start(&check, immediate_on_check);
}
void immediate_queue(struct task *t) {
  queue_push(&q, &t->link);
  refresh();
}
void immediate_set_ref(struct task *t, bool r) {
  t->referenced = r;
  refresh();
}
void immediate_cancel(struct task *t) {
  queue_remove(&t->link);
  task_free(t);
  refresh();
}
void immediate_run_batch(void) {
  queue_push(&q, &marker);
  for (struct link *l; (l = queue_pop(&q)) != &marker;) {
    immediate_call(task_of(l));
    task_free(task_of(l));
  }
  refresh();
}
