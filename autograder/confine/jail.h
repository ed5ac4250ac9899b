// A jail is a temporary folder, and one program that runs in it under a warden
// (confine/warden/). The program can read the toolchain and what is shared with
// it, and write nowhere else. Once it has started, nothing in the folder is to
// be trusted: any name there may have become a link.
#pragma once

#include "common/spawn.h"
#include "confine/ledger.h"

struct jail;

struct jail *jail_open(void);

// The path, for the grader, of `name` in the jail.
const char *jail_path(const struct jail *jail, const char *name);

// The same path as a confined host sees it.
const char *jail_path_inside(const struct jail *jail, const char *name);

// Lets the program read the checkout's files that match `pattern`, by the same
// relative paths.
void jail_share(struct jail *jail, const char *pattern);

// Runs a program of the toolchain to its end, as spawn_tool() does.
bool jail_run_tool(struct jail *jail, const char *const argv[],
                   const char **output);

// Starts a host, which finds its libraries in the folders `libraries`. Its
// standard input is /dev/null.
void jail_start_host(struct jail *jail, const char *const argv[],
                     const char *libraries, const int fds[SPAWN_MOST_FDS]);

// Says that a run begins or has ended. The limits on time are for one run.
void jail_time_run(struct jail *jail, bool begins);

// Ends every process in the jail. Returns the wait status of the first.
int jail_stop(struct jail *jail);

enum excess jail_excess(const struct jail *jail);

// A sentence on that limit.
const char *jail_describe(enum excess excess);

// Stops the jail, and removes its folder.
void jail_close(struct jail *jail);
