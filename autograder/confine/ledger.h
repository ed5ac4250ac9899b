// What the grader and a warden share, in memory that is out of a submission's
// reach. It is the warden's standard input.
#pragma once

#include <stdatomic.h>

// The limit that a confined program has passed.
enum excess {
  EXCESS_NONE,
  EXCESS_MEMORY,
  EXCESS_TASKS,
  EXCESS_DISK,
  EXCESS_CPU,
  EXCESS_SLEEP,
  EXCESS_COUNT,
};

enum {
  MOST_MEMORY_MIB = 256,
  MOST_TASKS = 160,   // libuv's pool may have 128 threads.
  MOST_FILE_MIB = 32, // That a tool writes.
  MOST_OUTPUT_MIB = 1,
  MOST_FOLDER_MIB = 64,
  MOST_FOLDER_ENTRIES = 4000,
  MOST_WRITTEN_MIB = 512,
  MOST_CPU_SECONDS = 10,
  MOST_SLEEP_SECONDS = 2,
};

struct ledger {
  atomic_uint run; // Counts the runs. It is 0 between two, when none is timed.
  atomic_int excess; // Set by the warden, before it kills.
  char trouble[256]; // Why the program could not be confined or started.
};

// Without Landlock the toolchain is reached through this descriptor, since the
// folders above it are usually closed to other users.
#define TOOLCHAIN_FD 200
#define TOOLCHAIN_BY_FD "/proc/self/fd/200"
