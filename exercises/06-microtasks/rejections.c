// Exercise rejections: report promises that nobody handles (about 70 lines).
// The contract is in exercises/runtime/modules/rejections.h.
// Check: ./loopbook check rejections    Stuck: ./loopbook hint rejections
#include "rejections.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"
#include "queue.h"

// TODO: declare a note about one promise, and queues of such notes.

// `promise` was rejected and has no handler.
void rejections_on_rejected(js_value promise, js_value reason) {
  // TODO: take a note. Both values are only lent to you.
  NOT_STARTED();
}

// That promise now has a handler.
void rejections_on_handled(js_value promise) {
  // TODO: in time, or too late?
  NOT_STARTED();
}

// Makes the reports that are owed.
enum rejections_result rejections_report(void) {
  // TODO: first "handled", then one batch of "unhandled".
  NOT_STARTED();
}

// Forgets whatever is owed.
void rejections_close(void) {
  // TODO: every js_keep() needs its js_drop().
  NOT_STARTED();
}
