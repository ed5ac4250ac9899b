// The dynamic symbols of a shared library that we have just linked.
#pragma once

#include "common/text.h"

struct symbols {
  struct strings exports;
  struct strings imports;
  bool has_resolver; // An ifunc, which the loader itself would call.
};

// Names that the compiler's own instrumentation uses are left out.
struct symbols symbols_of(const char *path);
