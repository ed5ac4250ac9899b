// A pretend disk, which stands in for libuv's file calls, so that any step can
// fail and any read can come up short.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// One file, and how each step on it will end. All zeroes is an empty regular
// file whose descriptor is 0.
struct disk_file {
  uint64_t st_size; // What fstat says.
  uint64_t size;    // How many bytes reads really find.
  unsigned st_mode;
  unsigned most_per_read;
  int descriptor;
  int open_error, fstat_error, read_error, close_error;
  uint64_t read_error_at; // Reads work until this many bytes have been read.
  bool checks_cleanup;
};

// Calls read_file_start(), and completes each step that follows. Fails unless
// the steps, and then the report, are `expected`: for example, "open fstat
// read(5) close succeed(5)". A read is shown with the size that it asked for.
void disk_expect(struct disk_file file, const char *expected);
