// The three ways from a file that has been read back into JavaScript.
#include "read_file.h"

#include "js_data.h"
#include "js_engine.h"
#include "request.h"

uint64_t read_file_limit = INT32_MAX;

// region: succeed
void read_file_succeed(struct task *task, char *bytes, size_t size) {
  struct js_scope scope;
  js_scope_open(&scope);
  request_finish(task, 1, (js_value[]){js_adopt(bytes, size)});
  js_scope_close(&scope);
}
// endregion: succeed

void read_file_fail(struct task *task, const char *syscall, int result) {
  struct js_scope scope;
  js_scope_open(&scope);
  request_finish(task, 2, (js_value[]){js_number(result), js_string(syscall)});
  js_scope_close(&scope);
}

void read_file_refuse(struct task *task, uint64_t size) {
  struct js_scope scope;
  js_scope_open(&scope);
  request_finish(task, 1, (js_value[]){js_number((double)size)});
  js_scope_close(&scope);
}
