#include "scheduler.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/contract.h"
#include "mini_threads.h"
#include "races.h"

enum { MOST_LOCKS = 256, MOST_MOVES = 20000 };
enum { SHOWN = 14, NOTES = SHOWN + 1, NOTE_SIZE = 64 };

enum state { READY, AT_LOCK, ASLEEP, JOINING, AWAITING, ENDED, JOINED };

struct thread {
  enum state state;
  const void *awaited; // A lock, a condition, a thread or a flag.
  struct stack stack;  // Where it last stopped.
  void (*run)(void *argument);
  void *argument;
};

struct lock {
  struct thread *holder;
  struct stack taken_at;
  struct history history;
};

static struct thread threads[MOST_FIBERS];
static struct thread *self = threads;
static int thread_count;
static struct lock locks[MOST_LOCKS];
static int lock_count;

static unsigned short random_state[3];
static unsigned patience; // A thread is interrupted at one point in this many.
static unsigned false_alarms_left;
static unsigned moves;
static char notes[NOTES][NOTE_SIZE];
static unsigned note_count;

static int number_of(const struct thread *thread) {
  return (int)(thread - threads);
}

int threads_current(void) {
  return number_of(self);
}

const char *threads_name(int thread) {
  static char names[MOST_FIBERS][24];
  if (names[thread][0] == '\0') {
    (void)snprintf(names[thread], sizeof *names, "worker %d", thread);
  }
  return thread == 0 ? "the loop" : names[thread];
}

static const char *name_of(const struct thread *thread) {
  return threads_name(number_of(thread));
}

unsigned threads_random(unsigned limit) {
  return (unsigned)(nrand48(random_state) >> 8) % limit;
}

void threads_note(const char *format, ...) {
  char *text = notes[note_count++ % NOTES];
  int used = snprintf(text, NOTE_SIZE, "%-10s", name_of(self));
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text + used, (size_t)(NOTE_SIZE - used), format, arguments);
  va_end(arguments);
  // queue_move() changes two queues, and once is enough to say so.
  if (note_count > 1 && strcmp(text, notes[(note_count - 2) % NOTES]) == 0) {
    note_count--;
  }
}

void threads_fail(const struct stack *where, const char *kind,
                  const char *format, ...) {
  char sentence[512];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(sentence, sizeof sentence, format, arguments);
  va_end(arguments);
  story("Threads", "The last things that they did, in order:");
  for (unsigned i = note_count > SHOWN ? note_count - SHOWN : 0; i < note_count;
       i++) {
    story(" ", "%s", notes[i % NOTES]);
  }
  stop_run_at(where == NULL ? &(struct stack){0} : where, kind, "%s", sentence);
}

static bool can_move(const struct thread *thread) {
  switch (thread->state) {
  case AT_LOCK:
    return ((const struct lock *)thread->awaited)->holder == NULL;
  case JOINING:
    return ((const struct thread *)thread->awaited)->state == ENDED;
  case AWAITING:
    return *(const bool *)thread->awaited;
  default:
    return thread->state == READY;
  }
}

// One of the threads that `fits`, at random, or NULL.
static struct thread *pick(bool (*fits)(const struct thread *thread)) {
  struct thread *chosen = NULL;
  unsigned seen = 0;
  for (int i = 0; i < thread_count; i++) {
    if (fits(&threads[i]) && threads_random(++seen) == 0) {
      chosen = &threads[i];
    }
  }
  return chosen;
}

static bool is_asleep(const struct thread *thread) {
  return thread->state == ASLEEP;
}

static bool is_at_lock(const struct thread *thread) {
  return thread->state == AT_LOCK;
}

// Nobody can move. That is fine if the loop is only waiting to see it happen.
static void check_standstill(void) {
  const struct thread *stuck = pick(is_at_lock);
  if (stuck != NULL) {
    const struct thread *holder = ((const struct lock *)stuck->awaited)->holder;
    threads_fail(&stuck->stack, "hang",
                 "Deadlock: %s is waiting for a lock that %s holds, and %s "
                 "is waiting too.",
                 name_of(stuck), name_of(holder), name_of(holder));
  }
  if (threads[0].state == JOINING) {
    const struct thread *sleeper = threads[0].awaited;
    threads_fail(&sleeper->stack, "hang",
                 "A lost wake-up: the loop is waiting in thread_join() for "
                 "%s, which is asleep, and nobody is left to wake it.",
                 name_of(sleeper));
  }
  if (threads[0].state == ASLEEP) {
    threads_fail(&threads[0].stack, "blocked",
                 "condition_wait() put the loop's own thread to sleep, and no "
                 "worker could wake it.");
  }
}

static struct thread *choose_next(void) {
  if (can_move(self) && threads_random(patience) != 0) {
    return self;
  }
  struct thread *next = pick(can_move);
  if (next == NULL) {
    check_standstill();
    return &threads[0];
  }
  // Never at a standstill, where it would cover up a lost wake-up.
  struct thread *sleeper = false_alarms_left > 0 ? pick(is_asleep) : NULL;
  if (sleeper != NULL && threads_random(8) == 0) {
    false_alarms_left--;
    sleeper->state = READY;
  }
  return next;
}

static void run_threads(void);

static void stop_until(enum state state, const void *awaited) {
  struct thread *me = self;
  me->state = state;
  me->awaited = awaited;
  stack_capture(&me->stack);
  if (++moves > MOST_MOVES) {
    threads_fail(NULL, "hang",
                 "A busy-wait: %s went round and round, and never slept.",
                 name_of(me));
  }
  self = choose_next();
  if (self != me) {
    fiber_switch(number_of(me), number_of(self), run_threads);
  }
  me->state = READY;
}

void threads_yield(void) {
  stop_until(READY, NULL);
}

bool threads_await(const bool *flag) {
  stop_until(AWAITING, flag);
  moves = self == threads && !*flag ? 0 : moves;
  return *flag;
}

void threads_settle(void) {
  static const bool never = false;
  threads_await(&never);
}

void threads_false_alarm(void) {
  for (struct thread *sleeper = NULL; (sleeper = pick(is_asleep)) != NULL;) {
    sleeper->state = READY;
  }
}

int threads_ended(void) {
  int count = 0;
  for (int i = 0; i < thread_count; i++) {
    count += threads[i].state >= ENDED;
  }
  return count;
}

const struct stack *threads_held_lock(void) {
  for (int i = 0; i < lock_count; i++) {
    if (locks[i].holder == self) {
      return &locks[i].taken_at;
    }
  }
  return NULL;
}

void threads_begin(unsigned seed, struct hazards hazards) {
  random_state[0] = 0;
  random_state[1] = (unsigned short)(seed * 40503U);
  random_state[2] = (unsigned short)seed;
  patience = 1U << (seed % 5);
  false_alarms_left = hazards.false_alarms && seed % 2 == 1 ? 4 : 0;
  thread_count = 1;
  lock_count = 0;
  moves = 0;
  note_count = 0;
  races_begin(hazards.races);
}

void threads_end(void) {
  for (int i = 1; i < thread_count; i++) {
    if (threads[i].state != JOINED) {
      threads_fail(NULL, "wrong_result",
                   "pool_free() returned without having joined %s.",
                   threads_name(i));
    }
  }
}

// A fiber serves the thread of its number in one interleaving after another.
static void run_threads(void) {
  for (;;) {
    self->run(self->argument);
    threads_note("returns, and so ends");
    if (threads_held_lock() != NULL) {
      threads_fail(threads_held_lock(), "hang",
                   "Deadlock: %s ended with a lock still held, so nobody can "
                   "ever take it again.",
                   name_of(self));
    }
    stop_until(ENDED, NULL);
  }
}

struct thread *thread_start(void (*run)(void *argument), void *argument) {
  if (thread_count == MOST_FIBERS) {
    threads_fail(NULL, "wrong_result", "The pool started over %d threads.",
                 MOST_FIBERS - 1);
  }
  struct thread *thread = &threads[thread_count++];
  *thread = (struct thread){.state = READY, .run = run, .argument = argument};
  threads_note("starts %s", name_of(thread));
  races_hand_over(number_of(self), number_of(thread));
  threads_yield();
  return thread;
}

void thread_join(struct thread *thread) {
  if (thread <= threads || thread >= threads + thread_count ||
      thread->state == JOINED) {
    threads_fail(NULL, "crash",
                 "thread_join() was given something that is not a thread, or "
                 "one that has been joined already.");
  }
  threads_note("waits for %s to end", name_of(thread));
  stop_until(JOINING, thread);
  thread->state = JOINED;
  races_hand_over(number_of(thread), number_of(self));
}

static struct lock *lock_of(struct mutex *mutex) {
  if (mutex->private_id == 0 && lock_count < MOST_LOCKS) {
    locks[lock_count] = (struct lock){0};
    mutex->private_id = ++lock_count;
  }
  if (mutex->private_id < 1 || mutex->private_id > lock_count) {
    threads_fail(NULL, "crash",
                 "A mutex did not start as zeroed memory, or is left over "
                 "from an earlier pool.");
  }
  return &locks[mutex->private_id - 1];
}

static void take(struct lock *lock) {
  stop_until(AT_LOCK, lock);
  lock->holder = self;
  stack_capture(&lock->taken_at);
  races_acquire(&lock->history);
}

static void release(struct lock *lock, const char *call) {
  if (lock->holder != self) {
    threads_fail(NULL, "crash", "%s() was given a lock that %s did not hold.",
                 call, name_of(self));
  }
  lock->holder = NULL;
  races_release(&lock->history);
}

void mutex_lock(struct mutex *mutex) {
  struct lock *lock = lock_of(mutex);
  if (lock->holder != NULL && lock->holder == self) {
    threads_fail(NULL, "hang",
                 "Deadlock: %s is waiting for a lock that it holds itself.",
                 name_of(self));
  }
  take(lock);
  threads_note("locks");
  threads_yield();
}

void mutex_unlock(struct mutex *mutex) {
  release(lock_of(mutex), "mutex_unlock");
  threads_note("unlocks");
  threads_yield();
}

void condition_wait(struct condition *condition, struct mutex *mutex) {
  threads_yield();
  release(lock_of(mutex), "condition_wait");
  threads_note("unlocks and falls asleep");
  stop_until(ASLEEP, condition);
  bool was_signalled = self->awaited == NULL;
  take(lock_of(mutex));
  threads_note("wakes%s and locks", was_signalled ? "" : " with no signal");
}

static const struct condition *signalled;

static bool hears_signal(const struct thread *thread) {
  return is_asleep(thread) && thread->awaited == signalled;
}

static void wake(struct condition *condition, int most, const char *verb) {
  threads_yield();
  condition->unused = 0; // So that the sanitizer checks the pointer.
  signalled = condition;
  int count = 0;
  for (struct thread *t = NULL; count < most && (t = pick(hears_signal));
       count++) {
    t->state = READY;
    t->awaited = NULL;
  }
  threads_note("%s%s", verb, count == 0 ? ", but nobody is asleep" : "");
  threads_yield();
}

void condition_signal(struct condition *condition) {
  wake(condition, 1, "signals");
}

void condition_broadcast(struct condition *condition) {
  wake(condition, MOST_FIBERS, "broadcasts");
}
