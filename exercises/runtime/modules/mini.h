// Given code for exercise phases: a miniature libuv, with everything but the
// loop itself. It is all in this header because it is no part of mininode.
//
// The caller owns every handle and request, which start out zeroed. It may
// free a request in its callback, and a handle in its close callback.
#pragma once

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

#include "memory.h"
#include "queue.h"

enum mini_kind { MINI_IDLE, MINI_PREPARE, MINI_CHECK, MINI_TIMER, MINI_READER };

// region: handle
struct mini_handle {
  struct link link; // In the loop's queue for its kind, while it is active.
  void (*callback)(struct mini_handle *handle);
  struct mini_handle *next_closing;
  uint64_t due_ms; // For a timer: when it is due, by mini_now_ms().
  int fd;          // For a reader: the descriptor that it watches.
  enum mini_kind kind;
  bool active;
  bool unreferenced;
};

// An operation that is over, and whose callback has been put off.
struct mini_request {
  struct link link;
  void (*callback)(struct mini_request *request);
};
// endregion: handle

// region: loop
struct mini_loop {
  struct queue pending; // Requests, oldest first.

  // Active handles, referenced or not.
  struct queue idle;    // Newest first.
  struct queue prepare; // Newest first.
  struct queue check;   // Newest first.
  struct queue timers;  // Soonest first.
  struct queue readers;

  // The handle that was closed last, or NULL. Its `next_closing` is the one
  // that was closed before it, and so on.
  struct mini_handle *closing;

  // How many handles are both active and referenced.
  size_t referenced_count;
};
// endregion: loop

// The handle that `link` is part of, or NULL if `link` is NULL.
static inline struct mini_handle *mini_handle_of(struct link *link) {
  return link == NULL ? NULL : CONTAINER_OF(link, struct mini_handle, link);
}

// The request that `link` is part of, or NULL if `link` is NULL.
static inline struct mini_request *mini_request_of(struct link *link) {
  return link == NULL ? NULL : CONTAINER_OF(link, struct mini_request, link);
}

// Reads the clock.
static inline uint64_t mini_now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return ((uint64_t)now.tv_sec * 1000) + ((uint64_t)now.tv_nsec / 1000000);
}

// What programs call. Any callback may call any of these but the first.

static inline void mini_init(struct mini_loop *loop) {
  *loop = (struct mini_loop){0};
  queue_init(&loop->pending);
  queue_init(&loop->idle);
  queue_init(&loop->prepare);
  queue_init(&loop->check);
  queue_init(&loop->timers);
  queue_init(&loop->readers);
}

// Starts a new handle. Unlike libuv's, these are started only once.
static inline void mini_start(struct mini_loop *loop,
                              struct mini_handle *handle) {
  struct queue *const queues[] = {&loop->idle, &loop->prepare, &loop->check,
                                  &loop->timers, &loop->readers};
  struct link *ends = &queues[handle->kind]->ends;
  struct link *next = ends->next;
  while (handle->kind == MINI_TIMER && next != ends &&
         mini_handle_of(next)->due_ms <= handle->due_ms) {
    next = next->next;
  }
  handle->link = (struct link){.next = next, .prev = next->prev};
  next->prev->next = &handle->link;
  next->prev = &handle->link;
  handle->active = true;
  loop->referenced_count += !handle->unreferenced;
}

// region: stop
// Stops a handle, and takes it out of whichever queue it is in.
static inline void mini_stop(struct mini_loop *loop,
                             struct mini_handle *handle) {
  loop->referenced_count -= handle->active && !handle->unreferenced;
  handle->active = false;
  queue_remove(&handle->link);
}

// Stops a handle for good. From here on its callback is `on_close`.
static inline void mini_close(struct mini_loop *loop,
                              struct mini_handle *handle,
                              void (*on_close)(struct mini_handle *handle)) {
  mini_stop(loop, handle);
  handle->callback = on_close;
  handle->next_closing = loop->closing;
  loop->closing = handle;
}
// endregion: stop

static inline void mini_unref(struct mini_loop *loop,
                              struct mini_handle *handle) {
  loop->referenced_count -= handle->active && !handle->unreferenced;
  handle->unreferenced = true;
}

// Puts off a request's callback until a pending phase.
static inline void mini_defer(struct mini_loop *loop,
                              struct mini_request *request) {
  queue_push(&loop->pending, &request->link);
}

// The two phases that are written for you.

// One pass of timers: stops and calls those that were due when it began.
static inline void mini_run_timers(struct mini_loop *loop) {
  uint64_t now_ms = mini_now_ms();
  struct queue due = QUEUE_EMPTY(due);
  while (!queue_is_empty(&loop->timers) &&
         mini_handle_of(queue_first(&loop->timers))->due_ms <= now_ms) {
    queue_push(&due, queue_pop(&loop->timers));
  }
  while (!queue_is_empty(&due)) {
    struct mini_handle *timer = mini_handle_of(queue_first(&due));
    mini_stop(loop, timer);
    timer->callback(timer);
  }
}

// Sleeps until a reader's descriptor is ready or `timeout_ms` have passed, and
// calls the readers that are ready. 0 is no sleep, and -1 is no limit.
static inline void mini_poll(struct mini_loop *loop, int timeout_ms) {
  struct pollfd *fds = NULL;
  struct mini_handle **readers = NULL;
  size_t count = 0;
  for (struct link *link = loop->readers.ends.next; link != &loop->readers.ends;
       link = link->next, count++) {
    fds = memory_resize(fds, count + 1, sizeof *fds);
    readers = (struct mini_handle **)memory_resize((void *)readers, count + 1,
                                                   sizeof *readers);
    readers[count] = mini_handle_of(link);
    fds[count] = (struct pollfd){.fd = readers[count]->fd, .events = POLLIN};
  }
  // region: poll
  while (poll(fds, count, timeout_ms) < 0 && errno == EINTR) {
    // A signal cut the sleep short.
  }
  for (size_t i = 0; i < count; i++) {
    // An earlier callback may have stopped this reader.
    if (fds[i].revents != 0 && readers[i]->active) {
      readers[i]->callback(readers[i]);
    }
  }
  // endregion: poll
  free(fds);
  free((void *)readers);
}
