// The abrupt ways for a program to end.
#pragma once

#include "js.h"

// The runtime's uncaught_handler (uncaught.h). If the program does not handle
// the exception, prints it and exits.
void fatal_handle_uncaught(js_value thrown, const char *origin);

// Ends the process now. Runs no JavaScript and waits for no other thread.
__attribute__((noreturn)) void fatal_exit(int code);
