// The way into a batch of immediates, and Node's corner cases around it.
#include "immediate.h"

#include "checkpoint.h"
#include "js_engine.h"
#include "trace.h"

static bool last_one_threw;

// region: immediate-call
void immediate_call(struct task *task) {
  checkpoint_enter();
  last_one_threw = !task_call(task);
  checkpoint_leave(!last_one_threw);
}
// endregion: immediate-call

void immediate_on_check(uv_check_t *handle) {
  struct js_scope scope;
  js_scope_open(&scope);
  trace_phase("check");
  checkpoint_drain(); // Whatever an earlier throw left in the queues.
  // When the last of a batch throws, Node looks for the rest of the batch,
  // finds none, and starts on the next one at once.
  do {
    last_one_threw = false;
    checkpoint_batch_begin();
    immediate_run_batch();
    checkpoint_batch_end();
  } while (last_one_threw);
  trace_phase("close");
  js_scope_close(&scope);
}
