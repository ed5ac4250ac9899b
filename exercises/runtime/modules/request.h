// The way back into JavaScript when a request has completed. For given code.
// Loop thread only.
//
// A request is a task (task.h). task_new() makes it when the work is handed to
// libuv, and it is waiting until request_finish() is called with it.
#pragma once

#include "task.h"

// Calls the task's callback with `arguments`, then runs the ticks and promise
// jobs that it queued, then frees the task. The caller opens the scope.
void request_finish(struct task *task, size_t count,
                    const js_value arguments[]);

// The program is over. An "exit" listener may have made requests, and from now
// on request_finish() frees them without calling anyone.
void request_close(void);
