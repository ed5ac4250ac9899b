// Landlock, which keeps a process from the files that it has not been granted.
#pragma once

#include "common/text.h"

// The kernel's version of it, or -1 with errno set.
int landlock_version(void);

// Can it keep signals from leaving?
bool landlock_scopes_signals(void);

// From now on this process may change only what is in `home`, and read or run
// only that and `readable`. Returns false, with errno set, if it fails.
bool landlock_enter(const char *home, struct strings readable);
