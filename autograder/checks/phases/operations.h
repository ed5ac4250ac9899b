// What the driver does to a loop, besides running it.
#pragma once

#include "mini.h"

struct operations {
  void (*start)(struct mini_loop *loop, struct mini_handle *handle);
  void (*stop)(struct mini_loop *loop, struct mini_handle *handle);
  void (*unref)(struct mini_loop *loop, struct mini_handle *handle);
  void (*close)(struct mini_loop *loop, struct mini_handle *handle,
                void (*on_close)(struct mini_handle *handle));
  void (*defer)(struct mini_loop *loop, struct mini_request *request);
};

// Only the oracle defines this. It then takes the place of mini.h, so that the
// given code is held to libuv too.
extern const struct operations oracle_operations __attribute__((weak));
