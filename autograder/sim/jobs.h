// When each pool job finishes: the schedule's job steps, applied to the gate.
// Jobs finish only inside a poll.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Starts the clock of each job that a worker has just claimed.
void jobs_start_claimed(void);

// Finishes the jobs whose time has come. `is_waiting` says that the loop has
// nothing else to do. Returns whether some job finished for that reason alone.
bool jobs_finish_due(bool is_waiting);

// How long a sleeping loop has until a job's time comes, or -1 if sleep alone
// will bring none.
int64_t jobs_ms_until_next(void);

// Finishes the oldest job that has started, whatever holds it. Returns false if
// there is none.
bool jobs_finish_any(void);
