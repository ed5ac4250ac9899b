// The warden runs one program in a jail, and stays outside to watch it.
//
//   warden landlock|user tool|host FOLDER [READABLE...] -- VARIABLE... --
//   PROGRAM...
#pragma once

#include <sys/types.h>

#include "common/text.h"
#include "confine/ledger.h"

struct charge {
  bool is_by_user; // Or else by Landlock.
  bool is_host;    // Or else a tool of the toolchain.
  uid_t user;      // If it is by user.
  const char *folder;
  struct strings readable;
  struct strings variables;
  char **argv;
  struct ledger *ledger;
};

// Confines this process, and then runs the program in it.
__attribute__((noreturn)) void enter(const struct charge *charge);

// Installs the seccomp filter. Returns 0, or a negative errno.
int filter_install(bool may_signal);

// What the processes of a group are using, all told.
struct census {
  long tasks;
  long memory_kib;
  long written_bytes;
  long cpu_ticks;
  bool is_awake;
};
struct census census_take(pid_t group);

// Is there more in the folder, and in standard error, than a jail may hold?
bool census_is_overfull(const char *folder);
