// The threads of mini_threads.h, as fibers. A seed decides which runs at each
// point, so an interleaving is the same every time. Thread 0 is the loop's.
#pragma once

#include <stdbool.h>

#include "fiber.h"
#include "host/stop.h"

// What an interleaving may throw at an answer, besides the order of events.
struct hazards {
  bool false_alarms; // condition_wait() sometimes returns with no signal.
  bool races;        // A queue that is shared without a lock is a failure.
};

// Starts an interleaving, in which there is only the loop's thread so far.
void threads_begin(unsigned seed, struct hazards hazards);

// Ends it. Fails unless every thread has been joined.
void threads_end(void);

// A number below `limit`, from the seed.
unsigned threads_random(unsigned limit);

// Lets any thread go next.
void threads_yield(void);

// Sleeps until `*flag` is true. The loop's thread also goes on, and gets false,
// once no other thread can move.
bool threads_await(const bool *flag);

// Runs the other threads until none can move.
void threads_settle(void);

// Wakes every thread that is in condition_wait().
void threads_false_alarm(void);

int threads_current(void);
int threads_ended(void);
const char *threads_name(int thread);

// Where the calling thread took a lock that it still holds, or NULL.
const struct stack *threads_held_lock(void);

// Notes what the calling thread does, for the story of a failure.
__attribute__((format(printf, 1, 2))) void threads_note(const char *format,
                                                        ...);

// Ends the run as stop_run_at() does, with the last notes. `where` may be NULL.
__attribute__((noreturn, format(printf, 3, 4))) void
threads_fail(const struct stack *where, const char *kind, const char *format,
             ...);
