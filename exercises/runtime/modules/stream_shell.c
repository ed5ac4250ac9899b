#include "stream_shell.h"

#include <assert.h>
#include <setjmp.h>

#include "js_engine.h"

static js_value shell_functions;

void shell_set_functions(js_value functions) {
  shell_functions = js_pin(functions);
}

// region: escape
// Where a throw lands. Every way in from JavaScript sets its own, so a jump
// passes over our C frames only, and never over V8's.
static jmp_buf *landing;

js_value shell_enter(shell_body body, void *state, const js_args *args) {
  jmp_buf here;
  jmp_buf *outer = landing;
  landing = &here;
  if (setjmp(here) != 0) {
    landing = outer;
    return NULL;
  }
  js_value result = body(state, args);
  landing = outer;
  return result;
}

static void escape_unless(bool returned) {
  if (!returned) {
    longjmp(*landing, 1);
  }
}
// endregion: escape

static js_value call(struct shell_function *function, js_value self,
                     const js_value arguments[]) {
  if (function->pinned == NULL) {
    function->pinned = js_pin(js_get(shell_functions, function->name));
  }
  size_t count = 0;
  while (arguments[count] != NULL) {
    count++;
  }
  return js_call(function->pinned, self, count, arguments);
}

js_value shell_get(struct shell_function *function, js_value self,
                   const js_value arguments[]) {
  js_value result = call(function, self, arguments);
  escape_unless(result != NULL);
  return result;
}

bool shell_do(struct shell_function *function, js_value self,
              const js_value arguments[]) {
  struct js_scope scope;
  js_scope_open(&scope);
  js_value result = call(function, self, arguments);
  bool is_truthy = result != NULL && js_to_bool(result);
  js_scope_close(&scope);
  escape_unless(result != NULL);
  return is_truthy;
}

enum { MOST_CODES = 128 };
static shell_code codes[MOST_CODES];

js_value shell_number_of(shell_code code) {
  size_t index = 0;
  while (codes[index] != NULL && codes[index] != code) {
    index++;
    assert(index < MOST_CODES && "too many different steps and listeners");
  }
  codes[index] = code;
  return js_number((double)index);
}

shell_code shell_code_of(js_value number) {
  return codes[(size_t)js_to_number(number)];
}
