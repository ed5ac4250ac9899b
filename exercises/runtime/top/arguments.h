// A native's arguments, for bindings whose JavaScript has checked them already.
#pragma once

#include <uv.h>

#include "js.h"

static inline const char *text_arg(const js_args *args, size_t index) {
  return js_to_text(js_arg(args, index), NULL);
}

// Anything but a safe integer counts as -1.
static inline int64_t integer_arg(const js_args *args, size_t index) {
  double number = js_to_number(js_arg(args, index));
  return number > -0x1p53 && number < 0x1p53 ? (int64_t)number : -1;
}

static inline int int_arg(const js_args *args, size_t index) {
  return (int)integer_arg(args, index);
}

// A view's own memory, or a string as UTF-8.
static inline uv_buf_t bytes_arg(const js_args *args, size_t index) {
  uv_buf_t bytes = {0};
  bytes.base = js_to_bytes(js_arg(args, index), &bytes.len);
  if (bytes.base == NULL) {
    bytes.base = (char *)js_to_text(js_arg(args, index), &bytes.len);
  }
  return bytes;
}
