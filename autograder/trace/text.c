// A trace as text: a row for each thing that happened, under its turn and
// phase.
#include <inttypes.h>
#include <stdio.h>

#include "report/layout.h"
#include "trace/recording.h"

enum { MOST_ROWS = 5000, MOST_BLOCKS = 10, MOST_INDENTS = 8 };

struct printer {
  const struct recording *recording;
  size_t rows;
  // What has been printed of these is not printed again.
  const struct recorded_step *phase;
  const struct recorded_step *shown_phase;
  int64_t shown_turn;
  uint64_t shown_ms;
  int depth; // Of the callbacks on the stack.
  bool is_draining;
  struct strings jobs; // Each one's name and line, in order of number.
};

static const char *place_name(const struct printer *printer,
                              struct place place) {
  if (place.file == 1) {
    return format("line %u", place.line);
  }
  return place.file == 0
             ? "inside the runtime"
             : format("%s:%u",
                      recording_file_name(printer->recording, place.file),
                      place.line);
}

// "timer (line 3)"
static const char *with_place(const struct printer *printer, const char *what,
                              struct place place) {
  if (equals(what, "script")) {
    return "main script";
  }
  return equals(what, "rejection report")
             ? what
             : format("%s (%s)", what, place_name(printer, place));
}

static void print_line(struct printer *printer, uint64_t ms, const char *text) {
  const struct recorded_step *phase = printer->phase;
  bool is_new_phase = phase != printer->shown_phase;
  bool is_new_turn = is_new_phase && phase->head.number != printer->shown_turn;
  bool is_new_ms = printer->rows++ == 0 || ms != printer->shown_ms;
  int indents = printer->depth + printer->is_draining;
  printf("%s%s  %s  %s %*s%s\n", is_new_turn ? "\n" : "",
         paint(FAINT, is_new_ms ? format("%6" PRIu64, ms) : "      "),
         is_new_turn ? format("%4" PRId64, phase->head.number) : "    ",
         paint(BOLD, pad(is_new_phase && phase != NULL ? phase->text : "", 10)),
         2 * (indents < MOST_INDENTS ? indents : MOST_INDENTS), "", text);
  printer->shown_phase = phase;
  printer->shown_turn = phase == NULL ? 0 : phase->head.number;
  printer->shown_ms = ms;
}

static const char *describe_block(const struct printer *printer,
                                  const struct recorded_step *step) {
  const char *what = with_place(printer, step->text, step->head.place);
  if (step->head.type == STEP_SYNC) {
    return format("%s was called in a callback", what);
  }
  return format("%s ran for %" PRId64 " ms%s", what, step->head.number,
                step->head.extra ? " of processor time" : "");
}

static bool is_block(const struct recorded_step *step) {
  return step->head.type == STEP_LONG ||
         (step->head.type == STEP_SYNC && step->head.number == 1);
}

static const char *describe_job(struct printer *printer,
                                const struct recorded_step *step) {
  struct step_head head = step->head;
  if (head.type == STEP_JOB_QUEUED) {
    strings_add(&printer->jobs, with_place(printer, step->text, head.place));
  }
  if (head.id - 1 >= printer->jobs.count) {
    return NULL;
  }
  const char *name = printer->jobs.items[head.id - 1];
  // Another step always follows: the last is STEP_EXITED.
  bool starts_at_once =
      step[1].head.type == STEP_JOB_STARTED && step[1].head.id == head.id;
  if (head.type == STEP_JOB_QUEUED && !starts_at_once) {
    return format("job %" PRIu64 " waits for a thread: %s", head.id, name);
  }
  if (head.type == STEP_JOB_STARTED || head.type == STEP_JOB_FINISHED) {
    return format("thread %" PRId64 " %s job %" PRIu64 ": %s", head.number,
                  head.type == STEP_JOB_STARTED ? "starts" : "finishes",
                  head.id, name);
  }
  return NULL;
}

static const char *describe_queued(const struct printer *printer,
                                   const struct recorded_step *step) {
  struct step_head head = step->head;
  // A request's first job says it all, and a socket is always waiting.
  if (step[1].head.type == STEP_JOB_QUEUED || equals(step->text, "socket")) {
    return NULL;
  }
  const char *what = with_place(printer, step->text, head.place);
  return equals(step->text, "timer")
             ? format("sets %s, due at %" PRId64 " ms", what, head.extra)
             : format("queues %s", what);
}

// "cancels a timer, at line 6"
static const char *describe_act(const struct printer *printer, const char *verb,
                                const struct recorded_step *step) {
  return format("%s %s %s, %s%s", verb, step->text[0] == 'i' ? "an" : "a",
                step->text, step->head.place.file == 0 ? "" : "at ",
                place_name(printer, step->head.place));
}

// The step's row, or NULL if it has none.
static const char *describe(struct printer *printer,
                            const struct recorded_step *step) {
  struct step_head head = step->head;
  if (is_block(step)) {
    return paint(RED, format("BLOCKS: %s", describe_block(printer, step)));
  }
  switch (head.type) {
  case STEP_ALIVE:
    return step->text[0] == '\0' ? "nothing keeps the loop alive"
                                 : format("kept alive by %s", step->text);
  case STEP_SLEPT:
    return format("slept %" PRId64 " ms", head.number);
  case STEP_DRAIN:
    return "drain";
  case STEP_QUEUED:
    return describe_queued(printer, step);
  case STEP_REF:
    return describe_act(printer, head.number ? "refs" : "unrefs", step);
  case STEP_CANCELLED:
    return describe_act(printer, "cancels", step);
  case STEP_STARTED:
    return with_place(printer, step->text, head.place);
  case STEP_SYNC:
    return format("calls %s", with_place(printer, step->text, head.place));
  case STEP_JOB_QUEUED:
  case STEP_JOB_STARTED:
  case STEP_JOB_FINISHED:
    return describe_job(printer, step);
  default:
    return NULL;
  }
}

static void print_output(struct printer *printer,
                         const struct recorded_step *step) {
  struct strings lines = split_lines(step->text);
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = format("%s%s%s", step->head.number == 1 ? ">" : "2>",
                              lines.items[i][0] ? " " : "", lines.items[i]);
    print_line(printer, step->head.ms, paint(YELLOW, line));
  }
}

// What runs inside a drain stands under it, until something else happens.
static bool ends_drain(const struct recorded_step *step) {
  static const char *const drained[] = {"tick", "promise job", "microtask",
                                        "rejection report"};
  for (size_t i = 0; i < COUNT_OF(drained); i++) {
    if (step->head.type == STEP_STARTED && equals(step->text, drained[i])) {
      return false;
    }
  }
  return true;
}

static void print_step(struct printer *printer,
                       const struct recorded_step *step) {
  enum step_type type = step->head.type;
  printer->is_draining &= printer->depth > 0 || !ends_drain(step);
  if (type == STEP_PHASE) {
    printer->phase = step;
  } else if (type == STEP_PRINTED) {
    print_output(printer, step);
  }
  const char *text = describe(printer, step);
  if (text != NULL) {
    print_line(printer, step->head.ms, text);
  }
  printer->is_draining |= type == STEP_DRAIN;
  printer->depth += type == STEP_STARTED;
  printer->depth -= type == STEP_ENDED && printer->depth > 0;
}

static void print_blocks(const struct printer *printer) {
  struct text blocks = {0};
  for (size_t i = 0; i < printer->recording->count; i++) {
    const struct recorded_step *step = &printer->recording->steps[i];
    if (is_block(step)) {
      text_printf(&blocks, "%s\n", describe_block(printer, step));
    }
  }
  print_row("Blocked", first_lines(text_string(&blocks), MOST_BLOCKS));
}

static const char *count_of(uint64_t count, const char *what) {
  return format("%" PRIu64 " %s%s", count, what, count == 1 ? "" : "s");
}

static void print_summary(const struct printer *printer) {
  const struct recording *recording = printer->recording;
  const struct recorded_step *last = &recording->steps[recording->count - 1];
  const char *stop = NULL;
  uint64_t turns = 0;
  uint64_t callbacks = 0;
  uint64_t slept_ms = 0;
  for (const struct recorded_step *at = recording->steps; at < last; at++) {
    enum step_type type = at->head.type;
    turns = type == STEP_PHASE ? (uint64_t)at->head.number : turns;
    callbacks += type == STEP_STARTED && !equals(at->text, "script");
    slept_ms += type == STEP_SLEPT ? (uint64_t)at->head.number : 0;
    stop = type == STEP_STOPPED ? at->text : stop;
  }
  printf("\n");
  print_row("Ran",
            format("%s and %s in %" PRIu64 " ms, %" PRIu64 " of them asleep",
                   count_of(turns, "turn"), count_of(callbacks, "callback"),
                   last->head.ms, slept_ms));
  print_blocks(printer);
  print_row("From C", last->text);
  if (stop != NULL) {
    print_prose("Cut off", stop);
  } else {
    print_row("Exit", format("code %" PRId64, last->head.number));
  }
}

void recording_print(const struct recording *recording) {
  struct printer printer = {recording};
  printf("%s\n", paint(FAINT, "    ms  turn  phase"));
  size_t at = 0;
  for (; at + 1 < recording->count && printer.rows < MOST_ROWS; at++) {
    print_step(&printer, &recording->steps[at]);
  }
  if (at + 1 < recording->count) {
    printf("\n  ... and %zu more steps, which --html shows.\n",
           recording->count - 1 - at);
  }
  print_summary(&printer);
}
