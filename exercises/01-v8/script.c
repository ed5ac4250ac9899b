// Exercise script: compile, run, report a throw (about 35 lines).
// The contract is in exercises/runtime/modules/script.h.
// Check: ./loopbook check script    Stuck: ./loopbook hint script
#include "script.h"

#include <assert.h>
#include <string.h>

#include "exercise.h"
#include "output.h"

// Compiles `source` as the body of a function, and calls it.
js_value script_run(js_value source, const char *filename, js_value self,
                    size_t count, const struct script_name names[]) {
  assert(count <= SCRIPT_MOST_NAMES);
  // TODO: js_compile(), then js_call(). Either may throw.
  NOT_STARTED();
}

// TODO: a helper for the line of carets may be handy.

// Shows the line that `thrown` came from, and points at the culprit.
void script_report(js_value thrown) {
  // TODO: js_origin_of() knows where; output_printf() writes.
  NOT_STARTED();
}
