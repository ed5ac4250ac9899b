// Exercise readable: push, read, pause and end (about 80 lines).
// The contract is in exercises/runtime/modules/readable.h.
// Check: ./loopbook check readable    Stuck: ./loopbook hint readable
#include "readable.h"

#include "exercise.h"

// Takes a chunk from the source.
void readable_push(struct readable *readable, struct chunk chunk) {
  // TODO: send it straight out, or buffer it.
  NOT_STARTED();
}

// Should the source go on pushing?
bool readable_wants_more(const struct readable *readable) {
  // TODO: a high-water mark may be 0.
  NOT_STARTED();
}

// The source has no more.
void readable_push_end(struct readable *readable) {
  // TODO: this is not yet the time for 'end'.
  NOT_STARTED();
}

// Gives the consumer a chunk, or NULL.
js_value readable_read(struct readable *readable, size_t wanted) {
  // TODO: the header has the six steps.
  NOT_STARTED();
}

// Emits 'end', if that is still the right thing to do.
void readable_emit_end(struct readable *readable) {
  // TODO: much may have happened since this tick was queued.
  NOT_STARTED();
}

// Stops the flow.
void readable_pause(struct readable *readable) {
  // TODO: it may be paused already.
  NOT_STARTED();
}

// TODO: write the step that readable_resume() leaves for a tick.

// Starts the flow, on a tick.
void readable_resume(struct readable *readable) {
  // TODO: emit nothing yet.
  NOT_STARTED();
}

// Empties the buffer into the 'data' listeners.
void readable_flow(struct readable *readable) {
  // TODO: any listener may pause the stream.
  NOT_STARTED();
}
