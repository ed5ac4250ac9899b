// The `process` object, for C code that has something to announce.
#pragma once

#include "js.h"

// `process` itself. It lasts as long as the program.
js_value process_object(void);

// process.emit(event, ...arguments), with at most two arguments. Returns
// JavaScript's true if anyone was listening. May throw.
js_value process_emit(const char *event, size_t count,
                      const js_value arguments[]);

// region: exit-code
// process.exitCode as it stands now, or 0 if the program has not set it.
int process_exit_code(void);
// endregion: exit-code

// The same, with `fallback` in place of 0.
int process_exit_code_or(int fallback);

// Notes that `exit` is about to be emitted. Returns false if that was so
// already: it is emitted only once.
bool process_begin_exit(void);
