// Exercise writable: buffer, drain and finish (about 70 lines).
// The contract is in exercises/runtime/modules/writable.h.
// Check: ./loopbook check writable    Stuck: ./loopbook hint writable
#include "writable.h"

#include "exercise.h"

// TODO: write any helpers. Two of the functions below start a write.

// Takes a write from the producer. Returns whether there is room for more.
bool writable_write(struct writable *writable, struct write write) {
  // TODO: the sink takes one write at a time.
  NOT_STARTED();
}

// The sink has finished its write.
void writable_written(struct writable *writable, js_value callback,
                      bool was_sync) {
  // TODO: see to the sink first, and then to the producer.
  NOT_STARTED();
}

// Hands queued writes to the sink.
void writable_flush(struct writable *writable) {
  // TODO: a sink that calls back at once brings you here again.
  NOT_STARTED();
}

// Tells the producer that `count` writes are done.
void writable_settle(struct writable *writable, js_value callback,
                     size_t count) {
  // TODO: 'drain' comes before the callbacks.
  NOT_STARTED();
}

// The producer has no more.
void writable_end(struct writable *writable) {
  // TODO: writes may still be waiting.
  NOT_STARTED();
}

// Is finishing all that there is left to do?
bool writable_may_finish(const struct writable *writable) {
  // TODO: a write of size 0 is still a write.
  NOT_STARTED();
}

// Takes the next step towards 'finish', if one is due.
void writable_try_finish(struct writable *writable) {
  // TODO: this is called many times.
  NOT_STARTED();
}

// Everything has been written.
void writable_finish(struct writable *writable) {
  // TODO: tell everyone, in the header's order.
  NOT_STARTED();
}
