#include "checkpoint.h"

#include "js_engine.h"
#include "trace.h"

bool checkpoint_like_node10;

void checkpoint_run_microtasks(void) {
  trace((struct trace_event){.type = TRACE_STARTED, .name = "microtasks"});
  js_run_microtasks();
  trace((struct trace_event){.type = TRACE_ENDED, .name = "microtasks"});
}

void checkpoint_batch_begin(void) {
  if (checkpoint_like_node10) {
    checkpoint_enter();
  }
}

void checkpoint_batch_end(void) {
  if (checkpoint_like_node10) {
    checkpoint_leave(true);
  }
}
