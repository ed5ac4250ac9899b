// Exercise read_file: fs.readFile, as a chain of requests to libuv's pool.
// Loop thread only.
//
// Each step is one uv_fs_ call with a callback, made when the step before it
// has completed. With a callback and sound arguments such a call always returns
// 0, and its outcome arrives in the request's `result`. A completed request
// needs uv_fs_req_cleanup() before it is used again or freed. Any number of
// files may be under way at once.
#pragma once

#include <uv.h>

#include "task.h"

// region: limits
enum {
  READ_FILE_CHUNK = 512 * 1024,        // The most that one read asks for.
  READ_FILE_UNKNOWN_CHUNK = 64 * 1024, // The same, if the size is unknown.
};

// The largest file, in bytes: one short of 2 GiB, unless a test has lowered it.
extern uint64_t read_file_limit;
// endregion: limits

// region: contract
// Starts to read the whole of the file at `path`, and returns at once. `path`
// is lent only until then. The steps are:
//
// 1. Open it, with `flags` and mode 0666.
// 2. Fstat it. The size is known if it is a regular file and st_size is not 0.
// 3. Read it from the descriptor's own position (offset -1), as often as it
//    takes: any read may bring less than it asked for. If the size is known,
//    each asks for all that is missing, up to READ_FILE_CHUNK, and there is no
//    read once nothing is. Otherwise each asks for READ_FILE_UNKNOWN_CHUNK.
//    Either way, a read that brings 0 bytes is the end of the file.
// 4. Close it, exactly once, if it was opened, whatever has gone wrong since.
//
// When the last step has completed, call one of the three functions below with
// `task`, once, and free all that is still yours. After a step fails, only the
// close may follow. If the close fails too, report the earlier failure.
void read_file_start(uv_loop_t *loop, const char *path, int flags,
                     struct task *task);
// endregion: contract

// region: given
// Given. Each calls the task's callback, runs the ticks and promise jobs that
// it queued, and frees the task. Those may start to read other files.

// The file holds these `size` bytes. `bytes` is a block from malloc() or
// memory.h, perhaps with room to spare, and is yours no longer: it becomes the
// Buffer's memory. It may be NULL if `size` is 0.
void read_file_succeed(struct task *task, char *bytes, size_t size);

// The step called `syscall` ("open", "fstat", "read" or "close") had the
// negative `result`.
void read_file_fail(struct task *task, const char *syscall, int result);

// The file has `size` bytes, which is more than read_file_limit. That counts as
// a failure of the step which showed it: the fstat if the size is known, and
// otherwise the read that took the total past the limit. So it too waits for
// the close, and outranks a failure of the close.
void read_file_refuse(struct task *task, uint64_t size);
// endregion: given

// For given code: the task's callback gets an ArrayBuffer; or a negative result
// and the step's name; or the size that was refused.
