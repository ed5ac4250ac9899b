// Exercise rejections: report promises that nobody handles (about 70 lines).
// The contract is in exercises/runtime/modules/rejections.h.
// Check: ./loopbook check rejections    Stuck: ./loopbook hint rejections
#include "rejections.h"

#include <stdlib.h>

#include "exercise.h"
#include "memory.h"
#include "queue.h"

// BEGIN SOLUTION: declare a note about one promise, and queues of such notes.
struct note {
  struct link link;
  js_ref *promise;
  js_ref *reason;
};

static struct queue unhandled = QUEUE_EMPTY(unhandled);
static struct queue handled = QUEUE_EMPTY(handled);

// A promise has its note attached while the report can still be called off,
// and the address of this once the report has begun.
static char reported;

static struct note *note_of(struct link *link) {
  return CONTAINER_OF(link, struct note, link);
}

static struct note *add_note(struct queue *queue, js_value promise,
                             js_value reason) {
  struct note *note = memory_zeroed(sizeof *note);
  note->promise = js_keep(promise);
  note->reason = js_keep(reason);
  queue_push(queue, &note->link);
  return note;
}

static void free_note(struct note *note) {
  queue_remove(&note->link);
  js_drop(note->promise);
  js_drop(note->reason);
  free(note);
}

static void free_notes(struct queue *queue) {
  while (!queue_is_empty(queue)) {
    free_note(note_of(queue_pop(queue)));
  }
}

static bool report_handled(void) {
  bool returned = true;
  while (returned && !queue_is_empty(&handled)) {
    struct note *note = note_of(queue_pop(&handled));
    returned = rejections_emit_handled(js_borrow(note->promise));
    free_note(note);
  }
  return returned;
}

static bool report_unhandled(void) {
  struct queue batch = QUEUE_EMPTY(batch);
  queue_move(&unhandled, &batch);
  for (struct link *at = batch.ends.next; at != &batch.ends; at = at->next) {
    js_attach(js_borrow(note_of(at)->promise), NULL);
  }
  bool returned = true;
  while (returned && !queue_is_empty(&batch)) {
    struct note *note = note_of(queue_pop(&batch));
    js_value promise = js_borrow(note->promise);
    js_attach(promise, &reported);
    returned = rejections_emit_unhandled(promise, js_borrow(note->reason));
    free_note(note);
  }
  free_notes(&batch);
  return returned;
}
// END SOLUTION

// `promise` was rejected and has no handler.
void rejections_on_rejected(js_value promise, js_value reason) {
  // BEGIN SOLUTION: take a note. Both values are only lent to you.
  js_attach(promise, add_note(&unhandled, promise, reason));
  // END SOLUTION
}

// That promise now has a handler.
void rejections_on_handled(js_value promise) {
  // BEGIN SOLUTION: in time, or too late?
  void *attached = js_attached(promise);
  js_attach(promise, NULL);
  if (attached == &reported) {
    add_note(&handled, promise, js_undefined());
  } else if (attached != NULL) {
    free_note(attached);
  }
  // END SOLUTION
}

// Makes the reports that are owed.
enum rejections_result rejections_report(void) {
  // BEGIN SOLUTION: first "handled", then one batch of "unhandled".
  if (queue_is_empty(&handled) && queue_is_empty(&unhandled)) {
    return REJECTIONS_NONE;
  }
  return report_handled() && report_unhandled() ? REJECTIONS_REPORTED
                                                : REJECTIONS_THREW;
  // END SOLUTION
}

// Forgets whatever is owed.
void rejections_close(void) {
  // BEGIN SOLUTION: every js_keep() needs its js_drop().
  free_notes(&handled);
  free_notes(&unhandled);
  // END SOLUTION
}
