// How the streams' given code meets their JavaScript shell, which is in
// top/js/internal/stream/. No exercise needs this header. Loop thread only.
//
// A stream's C structs lie in an ArrayBuffer that its object owns, and its
// chunks and callbacks in ordinary properties. So C allocates nothing and keeps
// no handle, and the collector takes a dropped stream whole.
#pragma once

#include "js.h"

// Names the object whose functions the macros below call.
void shell_set_functions(js_value functions);

// Calls the shell's function `name` on `self`, and returns its result. If it
// throws, this does not return: it jumps to the innermost shell_enter().
#define SHELL_GET(self, name, ...)                                             \
  SHELL_CALL(shell_get, self, name, __VA_ARGS__)

// The same, but returns only whether the result is truthy. It borrows nothing,
// so a loop may call it any number of times.
#define SHELL_DO(self, name, ...) SHELL_CALL(shell_do, self, name, __VA_ARGS__)

// Each place that calls remembers its function, so the name is looked up once.
#define SHELL_CALL(how, self, text, ...)                                       \
  ({                                                                           \
    static struct shell_function function = {.name = (text)};                  \
    how(&function, self, (js_value[SHELL_MOST_ARGUMENTS + 1]){__VA_ARGS__});   \
  })

enum { SHELL_MOST_ARGUMENTS = 4 };
struct shell_function {
  const char *name;
  js_value pinned;
};

// `arguments` ends with NULL.
js_value shell_get(struct shell_function *function, js_value self,
                   const js_value arguments[]);
bool shell_do(struct shell_function *function, js_value self,
              const js_value arguments[]);

// The way in from a native. Returns what `body` returns, or NULL, with the
// exception pending, if a call that it made into the shell threw.
typedef js_value (*shell_body)(void *state, const js_args *args);
js_value shell_enter(shell_body body, void *state, const js_args *args);

// JavaScript holds a number in place of a pointer to a C function. Cast the
// function to this type, and back to its own before calling it.
typedef void (*shell_code)(void);
js_value shell_number_of(shell_code code);
shell_code shell_code_of(js_value number);
