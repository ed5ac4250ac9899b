// A kit's prebuilt/ folder, which its `make` copies to build/.
#pragma once

#include "course/assignment.h"

// Writes the programs, the reference as stripped binaries, and the assignment
// (pack/frozen.h) to `folder`.
void prebuilt_write(const char *folder, const struct assignment *assignment,
                    bool with_secrets);
