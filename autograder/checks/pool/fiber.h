// Coroutines: several stacks that take turns on one real thread.
#pragma once

enum { MOST_FIBERS = 17 }; // Number 0 is the real thread's own stack.

// Suspends fiber `from`, which is the caller, and goes on with fiber `to`. The
// first time, that starts with a call of `entry`, which must never return.
void fiber_switch(int from, int to, void (*entry)(void));
