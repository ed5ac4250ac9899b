// A bare v8::Global, for js_ref.c to wrap.
#pragma once

#include "../js.h"

struct js_global {
  void *slot;
};

void js_global_set(struct js_global *global, js_value value);
js_value js_global_get(struct js_global global);
void js_global_clear(struct js_global global);
