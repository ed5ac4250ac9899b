#include "host/probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "host/blocking.h"
#include "host/watchdog.h"
#include "js_engine.h"
#include "output.h"
#include "sim/channel.h"
#include "trace.h"

enum { MOST_NESTED = 16 };

static bool records_events;
static const char *phase = "script";
static const char *running[MOST_NESTED]; // The callbacks on the stack.
static size_t depth;

static void record_output(const struct trace_event *event) {
  char where[96];
  if (depth == 0 || depth > MOST_NESTED) {
    (void)snprintf(where, sizeof where, "%s", phase);
  } else {
    (void)snprintf(where, sizeof where, "%s: %s", phase, running[depth - 1]);
  }
  channel_put(event->id == OUTPUT_STDOUT ? RECORD_STDOUT : RECORD_STDERR, where,
              event->name, event->size);
}

static void record_event(const struct trace_event *event) {
  static const char *const types[] = {"phase", "queued", "started", "ended",
                                      "cancelled"};
  struct js_origin origin = {0};
  if (event->type == TRACE_QUEUED) {
    js_caller(&origin);
  }
  channel_printf(RECORD_EVENT, types[event->type], "%s %" PRIu64 " %d",
                 event->name, event->id, origin.line);
}

static void on_event(const struct trace_event *event) {
  if (event->type == TRACE_CHANGED) {
    return; // Only a viewer cares, and the watchdog must not count it.
  }
  watchdog_on_event(event);
  if (event->type == TRACE_OUTPUT) {
    record_output(event);
    return;
  }
  if (records_events) {
    record_event(event);
  }
  if (event->type == TRACE_PHASE) {
    phase = event->name;
  } else if (event->type == TRACE_STARTED) {
    if (depth++ < MOST_NESTED) {
      running[depth - 1] = event->name;
    }
  } else if (event->type == TRACE_ENDED && depth > 0) {
    depth--;
  }
}

static ssize_t record_printed(void *unused, const char *bytes, size_t size) {
  channel_put(RECORD_PRINTED, "", bytes, size);
  return (ssize_t)size;
}

void probe_enter_phase(const char *name) {
  phase = name;
}

const char *probe_phase_in_words(void) {
  static const char *const words[][2] = {
      {"script", "while the main script ran"},
      {"timers", "in the timers phase"},
      {"pending", "in the pending phase"},
      {"idle", "in the idle phase"},
      {"prepare", "in the prepare phase"},
      {"poll", "in the poll phase"},
      {"check", "in the check phase"},
      {"close", "in the close phase"},
  };
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (strcmp(phase, words[i][0]) == 0) {
      return words[i][1];
    }
  }
  return "as the program was ending";
}

void probe_start(void) {
  trace_hook = on_event;
  blocking_start();
}

void probe_use_channel(bool wants_events) {
  records_events = wants_events;
  output_mute();
  // A learner's printf is kept apart from the program's output, and from the
  // sanitizers' reports on descriptor 2.
  stdout =
      fopencookie(NULL, "w", (cookie_io_functions_t){.write = record_printed});
  (void)setvbuf(stdout, NULL, _IONBF, 0);
  stderr = stdout;
}
