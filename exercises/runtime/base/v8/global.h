// A bare v8::Global, for js_ref.c to wrap.
#pragma once

#include "../js.h"

struct js_handle {
  unsigned char storage[sizeof(void *)];
} __attribute__((aligned(sizeof(void *))));

void js_handle_set(struct js_handle *handle, js_value value);
js_value js_handle_get(const struct js_handle *handle);
void js_handle_clear(struct js_handle *handle);
