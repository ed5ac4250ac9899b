// Exercise tick: the queue behind process.nextTick. It has no libuv handle,
// and never keeps the loop alive. Loop thread only.
//
// A tick is a task (task.h). You own it from tick_queue() on, and free it with
// task_free() once it has run, whether it returned or threw.
#pragma once

#include "task.h"

// region: contract
// Queues a new tick behind all that are waiting. Runs nothing.
void tick_queue(struct task *task);

// Is a tick waiting? One whose callback has started is not.
bool tick_is_waiting(void);

// Runs ticks with task_call(), oldest first, until none is left. That includes
// the ticks that they queue, however many. Then returns true.
//
// If one throws, returns false at once. The ticks behind it stay queued, in
// order, for the next call.
bool tick_run_all(void);
// endregion: contract
