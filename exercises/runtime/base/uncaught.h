// Where an exception goes when no JavaScript is left on the stack to catch it.
#pragma once

#include "js.h"

// Tells the program, through `uncaughtException` with `origin` as the second
// argument. Returns only if the program handled it.
void uncaught_raise(js_value thrown, const char *origin);

// Takes the pending exception and raises it.
void uncaught_raise_pending(void);

// Handling one needs the modules above this layer, so they supply the handler.
extern void (*uncaught_handler)(js_value thrown, const char *origin);
