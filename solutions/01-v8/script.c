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
  // BEGIN SOLUTION: js_compile(), then js_call(). Either may throw.
  const char *parameters[SCRIPT_MOST_NAMES] = {NULL};
  js_value values[SCRIPT_MOST_NAMES] = {NULL};
  for (size_t i = 0; i < count; i++) {
    parameters[i] = names[i].name;
    values[i] = names[i].value;
  }
  js_value function = js_compile(source, filename, count, parameters);
  if (function == NULL) {
    return NULL;
  }
  return js_call(function, self, count, values);
  // END SOLUTION
}

// BEGIN SOLUTION: a helper for the line of carets may be handy.
static void underline(const struct js_origin *origin) {
  for (int i = 0; i < origin->end; i++) {
    char byte = origin->text[i];
    if ((byte & 0xC0) == 0x80) {
      continue; // The rest of a character that has its column already.
    }
    // A tab under a tab lines up however wide the terminal makes them.
    const char *blank = byte == '\t' ? "\t" : " ";
    output_printf(OUTPUT_STDERR, "%s", i < origin->start ? blank : "^");
  }
  output_printf(OUTPUT_STDERR, "\n");
}
// END SOLUTION

// Shows the line that `thrown` came from, and points at the culprit.
void script_report(js_value thrown) {
  // BEGIN SOLUTION: js_origin_of() knows where; output_printf() writes.
  struct js_origin origin;
  if (!js_origin_of(thrown, &origin)) {
    return;
  }
  output_printf(OUTPUT_STDERR, "%s:%d\n%s\n", origin.filename, origin.line,
                origin.text);
  if (0 <= origin.start && origin.start <= origin.end &&
      (size_t)origin.end <= strlen(origin.text)) {
    underline(&origin);
  }
  // END SOLUTION
}
