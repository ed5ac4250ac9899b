// A traced run, as `loopbook` holds it, and the two ways to show it.
#pragma once

#include "common/text.h"
#include "trace/step.h"

struct recorded_step {
  struct step_head head;
  const char *text; // Printable. A queued job's is its name.
};

struct recording {
  struct recorded_step *steps; // The last is STEP_EXITED; none is STEP_FILE.
  size_t count;
  struct strings paths; // File n is items[n - 1]. The program is the first.
};

// Runs the host with `command` and `variables`, and reads its tape. `program`
// is the real path of the main script.
struct recording recording_make(struct strings command,
                                struct strings variables, const char *program);

// Prints the run on standard output.
void recording_print(const struct recording *recording);

// One self-contained page. `reference` is shown beside `run`, unless it is
// NULL.
const char *recording_page(const struct recording *run,
                           const struct recording *reference,
                           const char *schedule);

// The path of file `number`, as seen from the program's folder.
const char *recording_file_name(const struct recording *recording,
                                uint32_t number);
