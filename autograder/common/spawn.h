// Starting other programs. No shell is ever involved.
#pragma once

#include <sys/types.h>

#include "common/text.h"

enum { SPAWN_MOST_FDS = 5 };

// Starts argv[0], a path, in a process group of its own. Its descriptor i is
// our fds[i], or /dev/null if that is -1. It gets a bare environment, so that
// the user's cannot change a verdict, with `variables` ("NAME=value") added.
pid_t spawn(const char *const argv[], struct strings variables,
            const int fds[SPAWN_MOST_FDS]);

// The same, but in `folder`, and with the user's own environment.
pid_t spawn_for_user(const char *const argv[], struct strings variables,
                     const int fds[SPAWN_MOST_FDS], const char *folder);

// Waits for `pid` to end and stores its wait status. If `seconds` pass first,
// kills its process group and returns false.
bool spawn_wait(pid_t pid, int seconds, int *status);

// Runs a tool to its end, and returns whether it succeeded. Stores all that it
// wrote to standard output and standard error.
bool spawn_tool(const char *const argv[], const char **output);

// A file in memory, for a child's output.
int spawn_capture(void);

// Returns what has been written to such a file, and empties it.
const char *spawn_take(int capture, size_t *size);

// Zeroed memory that a child can map through `fd`, but cannot take away by
// shrinking the file.
void *spawn_share(size_t size, int *fd);
