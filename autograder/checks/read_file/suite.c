// The contract in read_file.h, on a pretend disk.
#include <sys/stat.h>

#include "disk.h"
#include "host/contract.h"
#include "read_file.h"

enum { K = 1024 };

// One case: its story, the steps that it should take, and the file's fields.
#define CASE(setup, expected, ...)                                             \
  do {                                                                         \
    story_restart();                                                           \
    story("Setup", "%s", setup);                                               \
    story("Call", "read_file_start(); read(N) is a read that asks for N");     \
    disk_expect((struct disk_file){__VA_ARGS__}, expected);                    \
  } while (0)

#define FILE_OF(bytes) .st_size = (bytes), .size = (bytes), .descriptor = 17

CONTRACT(four_steps) {
  CASE("a regular file of 11 bytes", "open fstat read(11) close succeed(11)",
       FILE_OF(11));
  CASE("a file of 1 byte; the open's result is 0, which is a descriptor too",
       "open fstat read(1) close succeed(1)", .st_size = 1, .size = 1);
}

CONTRACT(cleans_up) {
  CASE("a regular file of 11 bytes", "open fstat read(11) close succeed(11)",
       FILE_OF(11), .checks_cleanup = true);
  CASE("the open fails with EMFILE", "open fail(open,EMFILE)",
       .open_error = UV_EMFILE, .checks_cleanup = true);
}

CONTRACT(closes_after_failure) {
  CASE("a file of 11 bytes; the read fails with EIO",
       "open fstat read(11) close fail(read,EIO)", FILE_OF(11),
       .read_error = UV_EIO);
  CASE("the fstat fails with EIO", "open fstat close fail(fstat,EIO)",
       FILE_OF(11), .fstat_error = UV_EIO);
  CASE("the fstat fails with EIO, leaving rubbish in statbuf",
       "open fstat close fail(fstat,EIO)", FILE_OF(1ULL << 40),
       .fstat_error = UV_EIO);
  CASE("the descriptor is 0; the read fails with EPERM, which is -1",
       "open fstat read(11) close fail(read,EPERM)", .st_size = 11,
       .read_error = UV_EPERM);
}

CONTRACT(close_can_fail) {
  CASE("a file of 11 bytes; the close fails with EIO",
       "open fstat read(11) close fail(close,EIO)", FILE_OF(11),
       .close_error = UV_EIO);
  CASE("the read fails with EINVAL, and then the close with EIO",
       "open fstat read(11) close fail(read,EINVAL)", FILE_OF(11),
       .read_error = UV_EINVAL, .close_error = UV_EIO);
}

CONTRACT(large_file) {
  CASE("a regular file of 1200K",
       "open fstat read(512K) read(512K) read(176K) close succeed(1228800)",
       FILE_OF(1200UL * K));
  CASE("a regular file of exactly 512K",
       "open fstat read(512K) close succeed(524288)", FILE_OF(512UL * K));
}

CONTRACT(short_reads) {
  CASE("a file of 11 bytes; no read brings more than 4",
       "open fstat read(11) read(7) read(3) close succeed(11)", FILE_OF(11),
       .most_per_read = 4);
  CASE("fstat says 11 bytes, but by the first read the file has shrunk to 4",
       "open fstat read(11) read(7) close succeed(4)", .st_size = 11,
       .size = 4);
  CASE("fstat says 11 bytes, but by the first read the file has grown to 20",
       "open fstat read(11) close succeed(11)", .st_size = 11, .size = 20);
  CASE("a file of 11 bytes; a read brings 4, and the next fails with EIO",
       "open fstat read(11) read(7) close fail(read,EIO)", FILE_OF(11),
       .most_per_read = 4, .read_error = UV_EIO, .read_error_at = 4);
}

CONTRACT(unknown_size) {
  CASE("a regular file with st_size 0, which holds 11 bytes (as in /proc)",
       "open fstat read(64K) read(64K) close succeed(11)", .size = 11);
  CASE("a regular file with st_size 0, which really is empty",
       "open fstat read(64K) close succeed(0)", .size = 0);
  CASE("a pipe with st_size 4, which brings 4, 4 and 3 bytes",
       "open fstat read(64K) read(64K) read(64K) read(64K) close succeed(11)",
       .st_mode = S_IFIFO, .st_size = 4, .size = 11, .most_per_read = 4);
  CASE("a pipe that brings 64K, 64K, 64K and 8K",
       "open fstat read(64K) read(64K) read(64K) read(64K) read(64K) close "
       "succeed(204800)",
       .st_mode = S_IFIFO, .size = 200UL * K);
}

CONTRACT(too_large) {
  read_file_limit = 10;
  CASE("read_file_limit is 10; a regular file of 10 bytes",
       "open fstat read(10) close succeed(10)", FILE_OF(10));
  CASE("read_file_limit is 10; a file of 11 bytes, whose close fails",
       "open fstat close refuse(11)", FILE_OF(11), .close_error = UV_EIO);
  CASE("read_file_limit is 10; a pipe that brings 5 bytes a read, for ever",
       "open fstat read(64K) read(64K) read(64K) close refuse(15)",
       .st_mode = S_IFIFO, .size = UINT32_MAX, .most_per_read = 5);
  CASE("read_file_limit is 10; a pipe with st_size 99, which brings 10 bytes",
       "open fstat read(64K) read(64K) close succeed(10)", .st_mode = S_IFIFO,
       .st_size = 99, .size = 10);
  CASE("read_file_limit is 10; a regular file of 4 GiB and 5 bytes",
       "open fstat close refuse(4294967301)", FILE_OF((1ULL << 32) + 5));
}
