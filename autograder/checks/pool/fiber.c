#include "fiber.h"

#include <sanitizer/common_interface_defs.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { STACK_SIZE = 1 << 18, GUARD_SIZE = 1 << 16 };

static struct fiber {
  ucontext_t context;
  const void *stack;
  size_t stack_size;
  void *fake_stack; // Where the sanitizer keeps this fiber's locals.
} fibers[MOST_FIBERS];

static struct fiber *previous;
static void (*first_call)(void);

// This is also how we learn where the real thread's stack is.
static void arrive(void *fake_stack) {
  __sanitizer_finish_switch_fiber(fake_stack, &previous->stack,
                                  &previous->stack_size);
}

static void begin(void) {
  arrive(NULL);
  first_call();
}

static void make(struct fiber *fiber) {
  char *guard = mmap(NULL, GUARD_SIZE + STACK_SIZE, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (guard == MAP_FAILED || mprotect(guard, GUARD_SIZE, PROT_NONE) != 0) {
    abort();
  }
  fiber->stack = guard + GUARD_SIZE;
  fiber->stack_size = STACK_SIZE;
  getcontext(&fiber->context);
  fiber->context.uc_stack.ss_sp = guard + GUARD_SIZE;
  fiber->context.uc_stack.ss_size = STACK_SIZE;
  makecontext(&fiber->context, begin, 0);
}

// Not swapcontext(), at which the sanitizer prints a warning.
static void jump(ucontext_t *from, const ucontext_t *to) {
  volatile bool is_back = false;
  getcontext(from);
  if (!is_back) {
    is_back = true;
    setcontext(to);
  }
}

void fiber_switch(int from, int to, void (*entry)(void)) {
  if (to != 0 && fibers[to].stack == NULL) {
    first_call = entry;
    make(&fibers[to]);
  }
  previous = &fibers[from];
  __sanitizer_start_switch_fiber(&fibers[from].fake_stack, fibers[to].stack,
                                 fibers[to].stack_size);
  jump(&fibers[from].context, &fibers[to].context);
  arrive(fibers[from].fake_stack);
}
