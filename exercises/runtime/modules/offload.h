// Exercise offload: crypto.pbkdf2, as a job on libuv's pool. Loop thread only,
// but for offload_derive().
//
// A worker may touch only memory that its job owns. It must not call any js_ or
// task_ function, nor offload_finish(). Any number of jobs may be under way at
// once, and none waits for another unless every worker is busy.
#pragma once

#include <uv.h>

#include "task.h"

// region: input
// What to hash. The password and the salt are bytes, not C strings: they may
// hold zeroes, and may be empty. No pointer is NULL.
struct offload_input {
  const char *password;
  size_t password_size;
  const char *salt;
  size_t salt_size;
  int iterations;
  size_t key_size;    // How many bytes to derive. It may be 0.
  const char *digest; // A name such as "sha256". This one is a C string.
};
// endregion: input

// region: contract
// One job. You define this struct.
struct offload;

// Has the key derived by one job on `loop`'s pool, and returns at once. `input`
// and all that it points to are lent only until then: the program may overwrite
// its password on the very next line. Jobs are queued in the order of these
// calls, and no later than the loop's next turn.
//
// When the job is over, and never before this has returned, you call
// offload_finish() with `task`, exactly once, and free all that you allocated.
// The result stands for the job until that call.
struct offload *offload_start(uv_loop_t *loop,
                              const struct offload_input *input,
                              struct task *task);

// Withdraws the job if no worker has taken it yet, and returns true. Its key is
// never derived; it still ends in offload_finish(), with UV_ECANCELED, after
// this has returned. That ending must not wait for a worker to come free. If a
// worker has taken the job, returns false without waiting, and the job ends as
// usual. Called at most once for a job.
bool offload_cancel(struct offload *job);
// endregion: contract

// region: given
// Given. The slow part, which only a worker may call. Stores input->key_size
// bytes at `key`. Returns 0, or UV_EINVAL for an unknown digest or, as in Node,
// a key_size of 0.
int offload_derive(const struct offload_input *input, char *key);

// Given. Calls the task's callback, runs the ticks and promise jobs that it
// queued, and frees the task. Those may start and cancel other jobs. `status`
// is what offload_derive() returned, or UV_ECANCELED. If it is 0, the callback
// gets a copy of the key; otherwise `key` and `key_size` are ignored.
void offload_finish(struct task *task, int status, const char *key,
                    size_t key_size);
// endregion: given

// The rest is for given code. The task's callback gets one argument: the key as
// an ArrayBuffer, or else the negative status.

// offload_start() with a new task, for crypto.pbkdf2().
void offload_submit(const struct offload_input *input, js_value callback);

// The program is over: cancels the jobs that offload_submit() started. Node
// gives JavaScript no way to cancel a hash, and neither does mininode.
void offload_close(void);
