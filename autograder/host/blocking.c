#include "host/blocking.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "host/probe.h"
#include "host/watched.h"
#include "int_map.h"
#include "sim/gate.h"

// Every watched call takes integers and pointers only, and at most eight, so
// one signature can pass any of them on.
enum { MOST_ARGUMENTS = 8, MOST_LOCKS = 64 };
typedef long any_call(long, long, long, long, long, long, long, long);

struct watched {
  const char *name;
  enum blocks_when when;
  int n;
};

// A worker runs only while the loop waits for it, so the two never really meet
// at a lock. It is enough that they could.
static struct lock {
  long address;
  bool is_held_by_worker;
  unsigned slow_job; // The last job to hold it through slow work, or 0.
  unsigned jobs_by_then;
  // The last time that the loop took it:
  unsigned jobs_before_loop; // How many had been submitted.
  const char *loop_call;
  const char *loop_phase;
  struct stack loop_stack;
} locks[MOST_LOCKS];

static unsigned computations;

static _Thread_local bool is_loop_thread;
static struct stack idle_start;
static struct stack thread_start;

void blocking_start(void) {
  is_loop_thread = true;
}

const struct stack *blocking_last_idle_start(void) {
  return &idle_start;
}

void blocking_check_threads(void) {
  if (thread_start.count > 0) {
    stop_run_at(&thread_start, "forbidden_call",
                "The file starts a thread of its own. The only threads here "
                "are the pool's.");
  }
}

static struct lock *find_lock(long address) {
  size_t i = 0;
  while (i + 1 < MOST_LOCKS && locks[i].address != 0 &&
         locks[i].address != address) {
    i++;
  }
  if (locks[i].address != address) {
    locks[i] = (struct lock){.address = address};
  }
  return &locks[i];
}

static void stop_at_lock(const struct lock *lock) {
  stop_run_at(&lock->loop_stack, "blocked",
              "%s() blocked the loop %s. A worker holds that lock through slow "
              "work, and the loop's thread takes it while that job is under "
              "way.",
              lock->loop_call, lock->loop_phase);
}

static void hold_through_slow_work(struct lock *lock, unsigned job) {
  if (job <= lock->jobs_before_loop) {
    stop_at_lock(lock);
  }
  if (job != lock->slow_job && job <= lock->jobs_by_then) {
    stop_run("blocked",
             "Two jobs hold the same lock through their slow work, so one "
             "must wait for the other although each has a worker.");
  }
  lock->slow_job = job;
  lock->jobs_by_then = gate_submitted();
}

void blocking_note_slow_work(void) {
  unsigned job = gate_own_job();
  for (size_t i = 0; i < MOST_LOCKS && locks[i].address != 0; i++) {
    if (locks[i].is_held_by_worker && job != 0) {
      hold_through_slow_work(&locks[i], job);
    }
  }
}

unsigned blocking_computations(void) {
  return computations;
}

static bool is_under_way(unsigned number) {
  const struct job *job = gate_jobs();
  while (job != NULL && job->number != number) {
    job = job->next;
  }
  return job != NULL && job->state != JOB_FINISHED;
}

static void note_lock(struct watched call, long address) {
  struct lock *lock = find_lock(address);
  if (!is_loop_thread) {
    lock->is_held_by_worker = call.when == WHEN_LOCK;
  } else if (call.when == WHEN_LOCK) {
    lock->jobs_before_loop = gate_submitted();
    lock->loop_call = call.name;
    lock->loop_phase = probe_phase_in_words();
    stack_capture(&lock->loop_stack);
    if (is_under_way(lock->slow_job)) {
      stop_at_lock(lock);
    }
  }
}

static bool is_file(int fd) {
  struct stat info;
  return fstat(fd, &info) == 0 &&
         (S_ISREG(info.st_mode) || S_ISDIR(info.st_mode));
}

static const char *why_transfer_blocks(struct watched call,
                                       const long arguments[]) {
  int fd = (int)arguments[0];
  if (is_file(fd)) {
    return "A file cannot be polled, so the thread waits for the disk";
  }
  bool gives_up = (fcntl(fd, F_GETFL) & O_NONBLOCK) != 0 ||
                  (call.n > 0 && (arguments[call.n] & MSG_DONTWAIT) != 0);
  return gives_up ? NULL
                  : "The descriptor is in blocking mode, so the thread waits "
                    "for whoever is at the other end";
}

// Returns NULL if this call does not.
static const char *why_it_blocks(struct watched call, const long arguments[]) {
  switch (call.when) {
  case WHEN_SLEEP:
    return "It puts the thread to sleep";
  case WHEN_CLOSE:
    return is_file((int)arguments[0]) ? "It waits for the disk" : NULL;
  case WHEN_FILE:
    return "It waits for the disk";
  case WHEN_LOOKUP:
    return "It waits for a name server";
  case WHEN_POLL:
    return "It does its own waiting, inside the loop's turn";
  case WHEN_WAIT:
    return "It waits for another thread";
  case WHEN_COMPUTE:
    return "It does all of a slow computation before it returns";
  case WHEN_NO_CALLBACK:
    return arguments[call.n] != 0 ? NULL
                                  : "Given no callback, libuv does the work "
                                    "at once, on the calling thread";
  case WHEN_READ:
  case WHEN_WRITE:
    return why_transfer_blocks(call, arguments);
  default:
    return NULL;
  }
}

static bool is_console_write(struct watched call, const long arguments[]) {
  int fd = (int)arguments[0];
  return strcmp(call.name, "write") == 0 &&
         (fd == STDOUT_FILENO || fd == STDERR_FILENO);
}

static struct {
  const char *name;
  void *function;
} stand_ins[16];
static size_t stand_in_count;

void blocking_stand_in(const char *name, void *function) {
  if (stand_in_count == sizeof stand_ins / sizeof *stand_ins) {
    stop_run("grader", "suite.c has too many stand-ins");
  }
  stand_ins[stand_in_count].name = name;
  stand_ins[stand_in_count++].function = function;
}

static any_call *find_call(const char *name) {
  for (size_t i = stand_in_count; i-- > 0;) {
    if (strcmp(stand_ins[i].name, name) == 0) {
      return stand_ins[i].function;
    }
  }
  return dlsym(RTLD_DEFAULT, name);
}

static struct int_map idle_callbacks; // By the address of the handle.

// The runtime cannot announce the idle phase, since a handle there would keep
// poll awake. So an answer's own idle callback does.
static void on_idle(uv_idle_t *handle) {
  probe_enter_phase("idle");
  ((uv_idle_cb)int_map_get(&idle_callbacks, (uintptr_t)handle))(handle);
}

static int start_idle(uv_idle_t *handle, uv_idle_cb callback) {
  if (callback == NULL || uv_is_active((uv_handle_t *)handle)) {
    return uv_idle_start(handle, callback);
  }
  int_map_put(&idle_callbacks, (uintptr_t)handle, (void *)callback);
  return uv_idle_start(handle, on_idle);
}

static long pass_on(struct watched call, const long a[MOST_ARGUMENTS]) {
  if (is_console_write(call, a)) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (long)fwrite((const void *)a[1], 1, (size_t)a[2], stdout);
  }
  const char *why = why_it_blocks(call, a);
  if (why != NULL && is_loop_thread) {
    stop_run("blocked",
             "%s() blocked the loop %s. %s, and no callback can run meanwhile.",
             strncmp(call.name, "__isoc99_", 9) == 0 ? call.name + 9
                                                     : call.name,
             probe_phase_in_words(), why);
  }
  if (why != NULL) {
    computations += call.when == WHEN_COMPUTE;
    blocking_note_slow_work();
  } else if (call.when == WHEN_LOCK || call.when == WHEN_UNLOCK) {
    note_lock(call, a[0]);
  } else if (call.when == WHEN_IDLE) {
    stack_capture(&idle_start);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return start_idle((uv_idle_t *)a[0], (uv_idle_cb)a[1]);
  } else if (call.when == WHEN_THREAD) {
    // It never starts. What the answer does next shows why it wanted one.
    stack_capture(&thread_start);
    return 0;
  }
  any_call *real = find_call(call.name);
  return real(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define DEFINE_WRAPPER(name, when, n)                                          \
  long __wrap_##name(long a, long b, long c, long d, long e, long f, long g,   \
                     long h) {                                                 \
    return pass_on((struct watched){#name, WHEN_##when, n},                    \
                   (long[]){a, b, c, d, e, f, g, h});                          \
  }
WATCHED_CALLS(DEFINE_WRAPPER)
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
