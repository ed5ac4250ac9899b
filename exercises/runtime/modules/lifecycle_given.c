#include "lifecycle.h"

#include <assert.h>
#include <string.h>

#include "checkpoint.h"
#include "js_engine.h"
#include "trace.h"
#include "uncaught.h"

void (*lifecycle_last_word)(void);

void lifecycle_emit(const char *event, int code) {
  assert(!strcmp(event, "beforeExit") || !strcmp(event, "exit"));
  struct js_scope scope;
  js_scope_open(&scope);
  trace_phase(event);
  if (strcmp(event, "exit") == 0) {
    if (lifecycle_last_word != NULL) {
      lifecycle_last_word();
      code = process_exit_code();
    }
    process_begin_exit();
  }
  checkpoint_enter();
  bool returned = process_emit(event, 1, (js_value[]){js_number(code)}) != NULL;
  if (!returned) {
    uncaught_raise_pending();
  }
  checkpoint_leave(returned);
  js_scope_close(&scope);
}
