// Ends a reader's own program if it would not end by itself, in the same way on
// mininode and on real Node. The channel gets a RECORD_STOP that says why.
#pragma once

// Call this on the thread whose time is virtual.
void cutoff_start(void);

// For sim.c: the loop has come round to poll.
void cutoff_count_poll(void);

// Calls `handler`, as a signal's, whenever this thread has used another `ms` of
// processor time. A process may call this or cutoff_start(), once.
void cutoff_every(long ms, void (*handler)(int signal_number));
