// Starting a program on the user's own terminal.
#pragma once

#include "common/text.h"

struct launch {
  struct strings command; // Its first word is a path, or is looked up in PATH.
  struct strings variables; // "NAME=value", added to the user's.
  const char *folder;       // To start in, or NULL for the checkout.
};

// Appends the words, which end with NULL, to the command.
__attribute__((sentinel)) void launch_add(struct launch *launch, ...);

// Replaces this process.
__attribute__((noreturn)) void launch_become(struct launch launch);

// Runs it to its end, and returns its exit code as a shell would.
int launch_and_wait(struct launch launch);
