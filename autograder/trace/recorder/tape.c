#include "trace/recorder/tape.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/text.h"
#include "js_engine.h"
#include "sim/cutoff.h"
#include "sim/sim.h"

enum { MOST_STEPS = 2000000, LAST_WORDS = 1024, MOST_STALLED_SECONDS = 10 };

static struct tape *tape;
static volatile sig_atomic_t step_count;

void tape_open(void) {
  tape =
      mmap(NULL, sizeof *tape, PROT_READ | PROT_WRITE, MAP_SHARED, TAPE_FD, 0);
  if (tape == MAP_FAILED) {
    abort();
  }
  close(TAPE_FD);
}

static struct step_head *append(struct step_head step, const char *bytes,
                                size_t size) {
  struct step_head *copy = (struct step_head *)(tape->steps + tape->used);
  step.size = (uint32_t)size;
  step.ms = sim_elapsed_ms();
  *copy = step;
  memcpy(copy + 1, bytes, size);
  tape->used += step_room(size);
  return copy;
}

void tape_stop(const char *why) {
  append((struct step_head){STEP_STOPPED}, why, strlen(why));
  _exit(0);
}

struct step_head *tape_put_bytes(struct step_head step, const char *bytes,
                                 size_t size) {
  if (++step_count > MOST_STEPS ||
      tape->used + step_room(size) > TAPE_SIZE - LAST_WORDS) {
    tape_stop("A trace holds 2 million steps or 128 MiB, and the program had "
              "not ended by then.");
  }
  return append(step, bytes, size);
}

struct step_head *tape_put(struct step_head step, const char *text) {
  return tape_put_bytes(step, text, strlen(text));
}

static void on_second(int signal_number) {
  static sig_atomic_t last_count;
  static int stalled_seconds;
  stalled_seconds = step_count == last_count ? stalled_seconds + 1 : 0;
  last_count = step_count;
  if (stalled_seconds == MOST_STALLED_SECONDS) {
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it never returns.
    tape_stop("The loop was blocked for 10 s of processor time, and perhaps "
              "for ever.");
  }
}

void tape_watch_for_stall(void) {
  cutoff_every(1000, on_second);
}

static uint32_t number_of_file(const char *path) {
  static struct strings paths;
  for (size_t i = paths.count; i > 0; i--) {
    if (equals(paths.items[i - 1], path)) {
      return (uint32_t)i;
    }
  }
  strings_add(&paths, format("%s", path));
  tape_put((struct step_head){STEP_FILE, .id = paths.count}, path);
  return (uint32_t)paths.count;
}

struct place tape_caller(void) {
  struct js_scope scope;
  js_scope_open(&scope);
  struct js_origin origin;
  struct place place = {0};
  if (js_caller(&origin)) {
    place.file = number_of_file(origin.filename);
    place.line = (uint32_t)origin.line;
  }
  js_scope_close(&scope);
  return place;
}

void *table_at(struct table *table, size_t index, size_t item_size) {
  if (index >= table->count) {
    size_t count = 2 * (index + 1);
    char *items = allocate(count, item_size);
    if (table->items != NULL) {
      memcpy(items, table->items, table->count * item_size);
    }
    free(table->items);
    *table = (struct table){items, count};
  }
  return table->items + (index * item_size);
}
