// The unit of work, and the way from a finished job back into JavaScript.
#include "slices.h"

#include <assert.h>

#include "js_engine.h"
#include "request.h"

static uint64_t division_count;

bool slices_divides(uint64_t divisor, uint64_t candidate) {
  assert(divisor != 0 && "slices_divides() was asked to divide by zero");
  division_count++;
  return candidate % divisor == 0;
}

uint64_t slices_division_count(void) {
  return division_count;
}

void slices_finish(struct task *task, bool is_prime) {
  struct js_scope scope;
  js_scope_open(&scope);
  request_finish(task, 1, (js_value[]){js_boolean(is_prime)});
  js_scope_close(&scope);
}

void slices_submit(uint64_t candidate, js_value callback) {
  static const struct task_kind kind = {.name = "crypto.checkPrime"};
  static bool is_open;
  if (!is_open) {
    is_open = true;
    slices_open(uv_default_loop());
  }
  slices_start(candidate, task_new(&kind, sizeof(struct task), callback));
}
