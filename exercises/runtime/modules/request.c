#include "request.h"

#include "checkpoint.h"
#include "uncaught.h"

static bool is_closed;

// region: request-finish
void request_finish(struct task *task, size_t count,
                    const js_value arguments[]) {
  if (is_closed) {
    task_mark_cancelled(task);
  } else {
    checkpoint_enter();
    bool returned = task_invoke(task, count, arguments);
    if (!returned) {
      uncaught_raise_pending();
    }
    checkpoint_leave(returned);
  }
  task_free(task);
}
// endregion: request-finish

void request_close(void) {
  is_closed = true;
}
