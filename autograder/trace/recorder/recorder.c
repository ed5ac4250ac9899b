#include "trace/recorder/recorder.h"

#include <signal.h>
#include <sys/prctl.h>

#include "common/text.h"
#include "host/points.h"
#include "js_engine.h"
#include "output.h"
#include "trace/recorder/microtasks.h"
#include "trace/recorder/stack.h"
#include "trace/recorder/tape.h"
#include "trace/recorder/tasks.h"

static bool has_driver;
static void (*outer_hook)(const struct trace_event *event);

static js_value on_sync_call(const js_args *args) {
  microtasks_catch_up();
  struct place place = tape_caller();
  if (place.line != 0) {
    tape_put((struct step_head){STEP_SYNC, .number = stack_has_loop(),
                                .place = place},
             js_to_text(js_arg(args, 0), NULL));
  }
  return js_undefined();
}

static void on_phase(const char *name) {
  if (equals(name, "closing down")) {
    microtasks_stop();
    trace_hook = outer_hook;
    sim_on_sight = NULL;
    return;
  }
  if (equals(name, "exit")) {
    stack_unwind();
  } else if (has_driver && !equals(name, "script")) {
    stack_enter_inner_phase(name);
    return;
  }
  stack_enter_phase(name);
  if (equals(name, "poll")) {
    tasks_put_alive();
  }
}

static void on_microtasks(enum trace_type type) {
  if (type == TRACE_QUEUED) {
    microtasks_note_plain();
  } else if (type == TRACE_STARTED) {
    stack_end_script();
  } else {
    microtasks_note_empty();
  }
}

static void record(const struct trace_event *event) {
  if (event->type == TRACE_OUTPUT) {
    tape_put_bytes((struct step_head){STEP_PRINTED,
                                      .number = (int64_t)event->id,
                                      .place = tape_caller()},
                   event->name, event->size);
  } else if (event->type == TRACE_PHASE) {
    on_phase(event->name);
  } else if (event->id != 0) {
    tasks_on_event(event);
  } else if (equals(event->name, "microtasks")) {
    on_microtasks(event->type);
  } else if (event->type == TRACE_STARTED) {
    stack_push((struct callback){.kind = "rejection report"}, true);
  } else {
    stack_pop();
  }
}

static void on_event(const struct trace_event *event) {
  struct js_scope scope;
  js_scope_open(&scope);
  microtasks_catch_up();
  record(event);
  js_scope_close(&scope);
  outer_hook(event);
}

static void on_trouble(enum sim_trouble trouble) {
  if (trouble == SIM_STUCK) {
    tape_stop("Poll would now sleep until something came from outside, such "
              "as a connection.");
  }
}

void recorder_open(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL); // Ctrl-C reaches only `loopbook`.
  tape_open();
  points_watch_sync_calls(on_sync_call);
}

void recorder_start(bool is_miniature) {
  has_driver = is_miniature;
  output_mute();
  outer_hook = trace_hook;
  trace_hook = on_event;
  sim_on_sight = tasks_on_sight;
  if (sim_on_trouble == NULL) { // A replay's watchdog has its own words.
    sim_on_trouble = on_trouble;
  }
  microtasks_watch();
  tape_watch_for_stall();
}
