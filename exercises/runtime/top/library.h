// The runtime's own JavaScript (the js/ folder), which is built into the
// program, and the natives that it asks for (the bindings/ folder).
#pragma once

#include "js.h"

// One row for each js/NAME.js, and one for each bindings/NAME.c, which defines
// `js_value binding_NAME(void)` to make its object of natives. The build writes
// both tables. Each ends with a row whose name is NULL.
struct library_source {
  const char *name;
  const char *text;
  size_t size;
};
struct library_binding {
  const char *name;
  js_value (*make)(void);
};
extern const struct library_source library_sources[];
extern const struct library_binding library_bindings[];

// Runs js/internal/boot.js, which sets up the globals.
void library_boot(void);

// Compiles library_sources[index] now, and runs none of it, so that loading it
// later is quick. The hook, unless it is NULL, hears of each file as it is
// compiled.
void library_compile_early(size_t index);
extern void (*library_on_compile)(size_t index);

// Calls one of the functions that boot.js exports. May throw.
js_value library_call(const char *name, size_t count,
                      const js_value arguments[]);
