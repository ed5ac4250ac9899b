// Threads for the exercise `pool`. They mean what POSIX's mean, but the grader
// decides who runs when. It may switch threads at any call in this file, and at
// any use of a queue.
#pragma once

#include <stdbool.h>

#include "queue.h"

// region: threads
// Starts a thread that calls run(argument), and ends when that returns.
struct thread *thread_start(void (*run)(void *argument), void *argument);

// Sleeps until the thread has ended, and frees it. Call it once for each.
void thread_join(struct thread *thread);

// A lock, which one thread at a time can hold. Zeroed memory is an open one.
struct mutex {
  int private_id;
};

// Sleeps until the lock is open, and takes it. You must not hold it already.
void mutex_lock(struct mutex *mutex);

// Opens a lock that you hold.
void mutex_unlock(struct mutex *mutex);
// endregion: threads

// region: conditions
// A place for threads to sleep. Zeroed memory is an empty one.
struct condition {
  int unused;
};

// Opens `mutex`, which you hold, and falls asleep, as one step. Takes the lock
// again before it returns. It may return although nobody has signalled.
void condition_wait(struct condition *condition, struct mutex *mutex);

// Wakes one of the threads that are asleep here, or all of them. If there is
// none, nothing happens and nothing is remembered. You need not hold a lock.
void condition_signal(struct condition *condition);
void condition_broadcast(struct condition *condition);

// Our uv_async_send(), for any thread. The loop's thread will start a call of
// pool_deliver() after this. Several wake-ups may be merged into one call.
void loop_wake(void);
// endregion: conditions

// The rest lets the grader see which thread uses which queue.

struct queue *watch_queue(const struct queue *queue, bool changes, int line);
// For a queue that is about to be overwritten, and so may hold anything.
struct queue *watch_new_queue(struct queue *queue, int line);
struct link *watch_link(struct link *link, int line);

#define WATCH_READ(queue) watch_queue(queue, false, __LINE__)
#define WATCH_CHANGE(queue) watch_queue(queue, true, __LINE__)
#define WATCH_NEW(queue) watch_new_queue(queue, __LINE__)
#define queue_init(queue) queue_init(WATCH_NEW(queue))
#define queue_is_empty(queue) queue_is_empty(WATCH_READ(queue))
#define queue_first(queue) queue_first(WATCH_READ(queue))
#define queue_push(queue, link) queue_push(WATCH_CHANGE(queue), link)
#define queue_pop(queue) queue_pop(WATCH_CHANGE(queue))
#define queue_move(from, to) queue_move(WATCH_CHANGE(from), WATCH_NEW(to))
#define queue_remove(link) queue_remove(watch_link(link, __LINE__))
