// binding('primes'): what crypto.checkPrime() and checkPrimeSync() call.
#include "arguments.h"
#include "js_engine.h"
#include "slices.h"

// check(callback, high, low), with the candidate in two halves of 32 bits.
// Without a callback it blocks, and returns what the callback would get.
static js_value check(const js_args *args) {
  uint64_t candidate =
      (uint64_t)integer_arg(args, 1) << 32 | (uint64_t)integer_arg(args, 2);
  if (!js_is_function(js_arg(args, 0))) {
    return js_boolean(slices_check_now(candidate));
  }
  slices_submit(candidate, js_arg(args, 0));
  return js_undefined();
}

js_value binding_primes(void) {
  return js_functions((struct js_method[]){{"check", check}, {0}});
}
