#include "disk.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "host/contract.h"
#include "read_file.h"

enum {
  FLAGS = O_RDONLY | O_NOCTTY,
  MOST_STEPS = 12,
  MOST_BUFFERS = 4,
  PATH_COPY_SIZE = 777, // So that no other block is mistaken for it.
  PATTERN_SIZE = 251 * 16,
};

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static struct disk {
  struct disk_file file;
  uint64_t position;
  uv_fs_t *request; // The step that is under way, or NULL.
  uv_buf_t buffers[MOST_BUFFERS];
  char *path_copy;
  bool reported_early;
  bool has_wrong_bytes;
} disk;

// A file repeats this. Its period is a prime, so a misplaced chunk shows.
static char pattern[PATTERN_SIZE];

// How much of `size` bytes from `position` lies in one piece of the pattern.
static size_t piece_size(uint64_t position, size_t size) {
  size_t left = PATTERN_SIZE - (position % PATTERN_SIZE);
  return size < left ? size : left;
}

static int begin(uv_loop_t *loop, uv_fs_t *request, uv_fs_type type,
                 uv_fs_cb callback) {
  expect(disk.request == NULL,
         "A step was started while the one before it was still under way.");
  *request = (uv_fs_t){.data = request->data,
                       .type = UV_FS,
                       .fs_type = type,
                       .loop = loop,
                       .cb = callback};
  disk.request = request;
  return 0;
}

static void expect_descriptor(const char *step, uv_file given) {
  expect(
      given == disk.file.descriptor && disk.file.open_error == 0,
      "uv_fs_%s() was given the descriptor %d, but the open's result was %d.",
      step, given,
      disk.file.open_error ? disk.file.open_error : disk.file.descriptor);
}

static int begin_open(uv_loop_t *loop, uv_fs_t *request, const char *path,
                      int flags, int mode, uv_fs_cb callback) {
  note("open");
  expect(strcmp(path, "notes.txt") == 0 && flags == FLAGS && mode == 0666,
         "uv_fs_open() should get the path \"notes.txt\", the caller's flags "
         "%#o and the mode 0666. It got \"%s\", %#o and %#o.",
         FLAGS, path, flags, mode);
  begin(loop, request, UV_FS_OPEN, callback);
  if (disk.file.checks_cleanup) {
    disk.path_copy = calloc(PATH_COPY_SIZE, 1);
    request->path = memcpy(disk.path_copy, path, strlen(path) + 1);
  }
  return 0;
}

static int begin_fstat(uv_loop_t *loop, uv_fs_t *request, uv_file file,
                       uv_fs_cb callback) {
  note("fstat");
  expect_descriptor("fstat", file);
  begin(loop, request, UV_FS_FSTAT, callback);
  request->file = file;
  return 0;
}

static int begin_read(uv_loop_t *loop, uv_fs_t *request, uv_file file,
                      const uv_buf_t buffers[], unsigned count, int64_t offset,
                      uv_fs_cb callback) {
  size_t size = 0;
  for (unsigned i = 0; i < MOST_BUFFERS; i++) {
    disk.buffers[i] = i < count ? buffers[i] : (uv_buf_t){0};
    size += disk.buffers[i].len;
  }
  bool is_round = size > 0 && size % 1024 == 0;
  note(is_round ? "read(%zuK)" : "read(%zu)", is_round ? size / 1024 : size);
  expect_descriptor("read", file);
  expect(offset < 0,
         "uv_fs_read() was given the offset %lld, and not -1. A pipe has no "
         "offsets, so there this read would fail with ESPIPE.",
         (long long)offset);
  begin(loop, request, UV_FS_READ, callback);
  request->file = file;
  return 0;
}

static int begin_close(uv_loop_t *loop, uv_fs_t *request, uv_file file,
                       uv_fs_cb callback) {
  note("close");
  expect_descriptor("close", file);
  begin(loop, request, UV_FS_CLOSE, callback);
  request->file = file;
  return 0;
}

static ssize_t do_read(void) {
  const struct disk_file *file = &disk.file;
  if (file->read_error != 0 && disk.position >= file->read_error_at) {
    return file->read_error;
  }
  uint64_t start = disk.position;
  uint64_t end = file->size;
  if (file->most_per_read != 0 && start + file->most_per_read < end) {
    end = start + file->most_per_read;
  }
  for (uv_buf_t *room = disk.buffers; room < disk.buffers + MOST_BUFFERS;) {
    uint64_t left = end - disk.position;
    size_t size =
        piece_size(disk.position, left < room->len ? left : room->len);
    if (size == 0) {
      room++;
      continue;
    }
    memcpy(room->base, pattern + (disk.position % PATTERN_SIZE), size);
    *room = (uv_buf_t){.base = room->base + size, .len = room->len - size};
    disk.position += size;
  }
  return (ssize_t)(disk.position - start);
}

static ssize_t do_step(uv_fs_t *request) {
  const struct disk_file *file = &disk.file;
  switch (request->fs_type) {
  case UV_FS_OPEN:
    return file->open_error != 0 ? file->open_error : file->descriptor;
  case UV_FS_FSTAT:
    // After a failure this stands for whatever was in that memory before.
    request->statbuf.st_mode = file->st_mode != 0 ? file->st_mode : S_IFREG;
    request->statbuf.st_size = file->st_size;
    request->ptr = file->fstat_error == 0 ? &request->statbuf : NULL;
    return file->fstat_error;
  case UV_FS_READ:
    return do_read();
  default:
    return file->close_error;
  }
}

// The task's callback.
static js_value report(const js_args *args) {
  size_t size = 0;
  const char *bytes = js_to_bytes(js_arg(args, 0), &size);
  double number = js_to_number(js_arg(args, 0));
  disk.reported_early |= disk.request != NULL;
  if (bytes != NULL) {
    note("succeed(%zu)", size);
  } else if (js_is_string(js_arg(args, 1))) {
    char name[32];
    note("fail(%s,%s)", js_to_text(js_arg(args, 1), NULL),
         uv_err_name_r((int)number, name, sizeof name));
  } else {
    note("refuse(%.0f)", number);
  }
  for (size_t at = 0; bytes != NULL && at < size; at += PATTERN_SIZE) {
    disk.has_wrong_bytes |=
        memcmp(bytes + at, pattern, piece_size(at, size - at)) != 0;
  }
  return js_undefined();
}

static void install(void) {
  contract_stand_in("uv_fs_open", begin_open);
  contract_stand_in("uv_fs_fstat", begin_fstat);
  contract_stand_in("uv_fs_read", begin_read);
  contract_stand_in("uv_fs_close", begin_close);
  js_set(js_global(), "report", js_function("report", report));
  for (size_t i = 0; i < PATTERN_SIZE; i++) {
    pattern[i] = (char)(i % 251);
  }
}

static void start(void) {
  if (pattern[1] == 0) {
    install();
  }
  struct task *task = contract_task(
      sizeof *task,
      "(a, b) => report(typeof a === 'object' ? new Uint8Array(a) : a, b)");
  char *path = strdup("notes.txt");
  read_file_start(uv_default_loop(), path, FLAGS, task);
  free(path);
}

void disk_expect(struct disk_file file, const char *expected) {
  disk = (struct disk){.file = file};
  start();
  for (int i = 0; i < MOST_STEPS && disk.request != NULL; i++) {
    expect(!disk.reported_early,
           "The callback was called while a step was still under way. Report "
           "only once the close has completed.");
    uv_fs_t *request = disk.request;
    disk.request = NULL;
    request->result = do_step(request);
    request->cb(request);
  }
  if (disk.request != NULL) {
    note("...");
  }
  expect_notes(expected);
  expect(!disk.has_wrong_bytes,
         "The steps and the size are right, but the bytes are not the file's. "
         "Did each read land just past the one before it?");
  expect(disk.path_copy == NULL || !__sanitizer_get_ownership(disk.path_copy) ||
             __sanitizer_get_allocated_size(disk.path_copy) != PATH_COPY_SIZE,
         "uv_fs_open() made a copy of the path, and that was never freed: its "
         "request had no uv_fs_req_cleanup().");
}
