// What an instructor gives to a hosted grader: a kit (pack/kit.h), with that
// platform's entry point from pack/platforms/ around it.
#pragma once

#include "course/assignment.h"
#include "pack/platform.h"

// Writes it into `folder`, which is new, with a README and a self-test.
void bundle_write(const char *folder, const struct platform *platform,
                  const struct assignment *assignment);
