// Exercise immediate: setImmediate, on a check handle and an idle handle.
// Loop thread only.
//
// An immediate is a task (task.h). You own it from immediate_queue() on, and
// free it with task_free() once it has run or been cancelled.
//
// While at least one referenced immediate is waiting, the loop stays alive and
// poll does not sleep. At all other times this module neither keeps the loop
// alive nor keeps poll awake. An unreferenced immediate runs like any other if
// the loop happens to reach a check phase.
#pragma once

#include <uv.h>

#include "task.h"

// region: contract
// Called once, before the main script. Sets up your handles on `loop`. They
// must outlive this call; lifecycle_close() closes them.
void immediate_open(uv_loop_t *loop);

// Queues a new immediate behind all that are waiting. It arrives with
// task->referenced already true.
void immediate_queue(struct task *task);

// Makes a waiting immediate referenced or not, and records that in
// task->referenced. It may be so already; then nothing changes. It is never
// the one whose callback is running.
void immediate_set_ref(struct task *task, bool referenced);

// Frees a waiting immediate without running it. It may be a member of the
// batch that is being run, but is never the one whose callback is running.
void immediate_cancel(struct task *task);

// Runs with immediate_call(), oldest first, the immediates that were waiting
// when this call began. Any that they queue wait for the next call.
void immediate_run_batch(void);
// endregion: contract

// region: given
// Given. The callback for your check handle, which must be active from
// immediate_open() on. It calls immediate_run_batch().
void immediate_on_check(uv_check_t *handle);

// Given. Runs one immediate: its callback, then the ticks and promise jobs
// that it queued. Any of those may queue, cancel, ref or unref other
// immediates. If the callback throws, this deals with it; carry on.
void immediate_call(struct task *task);
// endregion: given
