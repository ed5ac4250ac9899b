// A trace is a list of steps. The recorder, inside the host, writes them on a
// tape: memory that it shares with `loopbook`, and that survives a crash.
#pragma once

#include <stdint.h>

// page/model.js has the same list.
enum step_type {
  STEP_FILE,      // `text` is the path of file number `id`.
  STEP_PHASE,     // The loop reaches phase `text` of turn `number`.
  STEP_ALIVE,     // As poll begins, `text` keeps the loop alive.
  STEP_SLEPT,     // Poll has slept for `number` ms.
  STEP_DRAIN,     // Ticks and microtasks are about to run.
  STEP_QUEUED,    // Callback `id`, of kind `text`, waits. A timer's delay is
                  // `number`, and `extra` is when it is due.
  STEP_REF,       // It now keeps the loop alive, if `number` is 1, or does not.
  STEP_CANCELLED, // It will not run.
  STEP_STARTED,   // It runs. The place is the one that scheduled it.
  STEP_ENDED,
  STEP_PRINTED, // The program writes `text` to descriptor `number`.
  STEP_SYNC,    // It calls `text`; from a callback, if `number` is 1.
  STEP_LONG,    // The callback has taken `number` ms: of the processor's time,
                // if `extra` is 1, and otherwise of the virtual clock.
  STEP_JOB_QUEUED,   // Job `id`, of type `number` (sim/moment.h), is submitted
                     // for a callback of kind `text`.
  STEP_JOB_STARTED,  // Thread `number` takes it.
  STEP_JOB_FINISHED, // Thread `number` is done with it.
  STEP_JOB_REPORTS,  // The loop hears of that, or that it was cancelled.
  STEP_STOPPED,      // The recorder ends the run, for the reason in `text`.
  STEP_EXITED,       // With code `number`. `text` is what the host said.
  STEP_TYPES,
};

// A line of the program. Files are counted from 1; all zeroes is nowhere.
struct place {
  uint32_t file;
  uint32_t line;
};

// On the tape, `size` bytes of text follow, and then padding.
struct step_head {
  uint32_t type;
  uint32_t size;
  uint64_t ms;
  uint64_t id;
  int64_t number;
  int64_t extra;
  struct place place;
};

static inline uint64_t step_room(uint64_t text_size) {
  return sizeof(struct step_head) + ((text_size + 7) / 8 * 8);
}

enum { TAPE_FD = 3, TAPE_SIZE = 128 << 20 };

struct tape {
  uint64_t used;
  char steps[TAPE_SIZE];
};
