// mininode from start to finish, in the order that main() calls it.
#pragma once

#include <stdbool.h>

// Starts V8 and builds the globals. Touches no loop, and without
// `helper_threads` starts no thread, so the process may fork afterwards.
void runtime_boot(bool helper_threads);

// Opens every module on libuv's default loop.
void runtime_open(void);

// Runs the program in the file argv[0], with the rest as its arguments, until
// nothing keeps it alive. Returns its exit code.
int runtime_run(int argc, char *const argv[]);

// Closes the loop and lets go of all that the modules still hold. Returns 0, or
// libuv's error if the loop would not close.
int runtime_close(void);
