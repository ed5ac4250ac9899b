// Exercise read_file: open, fstat, read and close (about 100 lines).
// The contract is in exercises/runtime/modules/read_file.h.
// Check: ./loopbook check read_file    Stuck: ./loopbook hint read_file
#include "read_file.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "exercise.h"
#include "memory.h"

// BEGIN SOLUTION: a struct for one file under way, and a callback per step.
struct reading {
  uv_fs_t request; // The steps take turns with it.
  uv_loop_t *loop;
  struct task *task;
  uv_file file;
  uint64_t size; // 0 if it is unknown.
  char *bytes;
  size_t used;
  size_t capacity;
  const char *failed_step; // The first to fail, or NULL.
  int error;
};

// Frees what libuv allocated for the step, and notes a failure.
static int end_step(struct reading *reading, const char *step) {
  int result = (int)reading->request.result;
  uv_fs_req_cleanup(&reading->request);
  if (result < 0 && reading->failed_step == NULL) {
    reading->failed_step = step;
    reading->error = result;
  }
  return result;
}

static void finish(struct reading *reading) {
  if (reading->size > read_file_limit) {
    free(reading->bytes);
    read_file_refuse(reading->task, reading->size);
  } else if (reading->failed_step != NULL) {
    free(reading->bytes);
    read_file_fail(reading->task, reading->failed_step, reading->error);
  } else {
    read_file_succeed(reading->task, reading->bytes, reading->used);
  }
  free(reading);
}

static void after_close(uv_fs_t *request) {
  end_step(request->data, "close");
  finish(request->data);
}

static void start_close(struct reading *reading) {
  uv_fs_close(reading->loop, &reading->request, reading->file, after_close);
}

static void after_read(uv_fs_t *request);

static void start_read(struct reading *reading) {
  size_t wanted = READ_FILE_UNKNOWN_CHUNK;
  if (reading->size != 0) {
    size_t missing = reading->size - reading->used;
    wanted = missing < READ_FILE_CHUNK ? missing : READ_FILE_CHUNK;
  }
  if (reading->used + wanted > reading->capacity) {
    reading->capacity =
        reading->size != 0 ? reading->size : (2 * reading->used) + wanted;
    reading->bytes = memory_resize(reading->bytes, reading->capacity, 1);
  }
  uv_buf_t room = uv_buf_init(reading->bytes + reading->used, wanted);
  uv_fs_read(reading->loop, &reading->request, reading->file, &room, 1, -1,
             after_read);
}

static void after_read(uv_fs_t *request) {
  struct reading *reading = request->data;
  int count = end_step(reading, "read");
  if (count > 0) {
    reading->used += (size_t)count;
  }
  if (reading->used > read_file_limit) {
    reading->size = reading->used; // Ends the reads, and finish() refuses it.
  }
  if (count <= 0 || reading->used == reading->size) {
    start_close(reading);
  } else {
    start_read(reading);
  }
}

static void after_fstat(uv_fs_t *request) {
  struct reading *reading = request->data;
  if (request->result == 0 && S_ISREG(request->statbuf.st_mode)) {
    reading->size = request->statbuf.st_size;
  }
  if (end_step(reading, "fstat") < 0 || reading->size > read_file_limit) {
    start_close(reading);
  } else {
    start_read(reading);
  }
}

static void after_open(uv_fs_t *request) {
  struct reading *reading = request->data;
  reading->file = end_step(reading, "open");
  if (reading->file < 0) {
    finish(reading);
  } else {
    uv_fs_fstat(reading->loop, request, reading->file, after_fstat);
  }
}
// END SOLUTION

// Starts to read the whole of the file at `path`.
void read_file_start(uv_loop_t *loop, const char *path, int flags,
                     struct task *task) {
  // BEGIN SOLUTION: only the first step starts here.
  struct reading *reading = memory_zeroed(sizeof *reading);
  reading->request.data = reading;
  reading->loop = loop;
  reading->task = task;
  uv_fs_open(loop, &reading->request, path, flags, 0666, after_open);
  // END SOLUTION
}
