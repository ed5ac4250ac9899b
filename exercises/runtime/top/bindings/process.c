// binding('process'): facts about this process, its output and its end.
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "arguments.h"
#include "fatal.h"
#include "js_engine.h"
#include "output.h"

// write(fd, text or bytes) returns 0 or a negative errno.
static js_value write_text(const js_args *args) {
  size_t size = 0;
  const char *text = js_to_bytes(js_arg(args, 1), &size);
  if (text == NULL) {
    text = js_to_text(js_arg(args, 1), &size);
  }
  bool is_stderr = js_to_number(js_arg(args, 0)) == OUTPUT_STDERR;
  return js_number(
      output_write(is_stderr ? OUTPUT_STDERR : OUTPUT_STDOUT, text, size));
}

static js_value is_terminal(const js_args *args) {
  return js_boolean(isatty((int)js_to_number(js_arg(args, 0))) == 1);
}

static js_value exit_now(const js_args *args) {
  fatal_exit((int)js_to_number(js_arg(args, 0)));
}

static js_value hrtime_bigint(const js_args *args) {
  return js_bigint(uv_hrtime());
}

static js_value now_ms(const js_args *args) {
  return js_number((double)uv_hrtime() / 1e6);
}

static js_value path_from(int (*query)(char *, size_t *), const char *name) {
  char path[PATH_MAX];
  size_t size = sizeof path;
  int status = query(path, &size);
  if (status < 0) {
    return js_throw_error(JS_ERROR, uv_err_name(status), "%s: %s, %s",
                          uv_err_name(status), uv_strerror(status), name);
  }
  return js_string(path);
}

static js_value cwd(const js_args *args) {
  return path_from(uv_cwd, "uv_cwd");
}

static js_value exec_path(const js_args *args) {
  return path_from(uv_exepath, "uv_exepath");
}

// chdir(path) returns 0 or a negative errno.
static js_value change_directory(const js_args *args) {
  return js_number(uv_chdir(text_arg(args, 0)));
}

// errorName(errno) returns its [code, description].
static js_value error_name(const js_args *args) {
  int status = (int)js_to_number(js_arg(args, 0));
  char name[64];
  char description[128];
  uv_err_name_r(status, name, sizeof name);
  uv_strerror_r(status, description, sizeof description);
  return js_array(2, (js_value[]){js_string(name), js_string(description)});
}

// environment() returns every "NAME=value".
static js_value environment(const js_args *args) {
  js_value entries = js_array(0, NULL);
  for (size_t i = 0; environ[i] != NULL; i++) {
    js_set_index(entries, i, js_string(environ[i]));
  }
  return entries;
}

// setVariable(name, value) removes the variable if `value` is undefined.
static js_value set_variable(const js_args *args) {
  if (js_is_undefined(js_arg(args, 1))) {
    uv_os_unsetenv(text_arg(args, 0));
  } else {
    uv_os_setenv(text_arg(args, 0), text_arg(args, 1));
  }
  if (strcmp(text_arg(args, 0), "TZ") == 0) {
    js_forget_time_zone();
  }
  return js_undefined();
}

static js_value ids(const js_args *args) {
  return js_array(2, (js_value[]){js_number(getpid()), js_number(getppid())});
}

static js_value arch(const js_args *args) {
  uv_utsname_t system;
  uv_os_uname(&system);
  return js_string(strcmp(system.machine, "x86_64") == 0 ? "x64" : "arm64");
}

static js_value versions(const js_args *args) {
  return js_array(
      2, (js_value[]){js_string(js_version()), js_string(uv_version_string())});
}

// memory() returns [resident, heap total, heap used, external], in bytes.
static js_value memory(const js_args *args) {
  size_t resident = 0;
  uv_resident_set_memory(&resident);
  struct js_heap_size heap = js_heap_size();
  return js_array(4, (js_value[]){js_number((double)resident),
                                  js_number((double)heap.total),
                                  js_number((double)heap.used),
                                  js_number((double)heap.external)});
}

static js_value microseconds(uv_timeval_t time) {
  return js_number((double)time.tv_sec * 1e6 + (double)time.tv_usec);
}

// cpuTimes() returns [user, system], in microseconds.
static js_value cpu_times(const js_args *args) {
  uv_rusage_t usage = {0};
  uv_getrusage(&usage);
  return js_array(2, (js_value[]){microseconds(usage.ru_utime),
                                  microseconds(usage.ru_stime)});
}

js_value binding_process(void) {
  return js_functions((struct js_method[]){
      {"write", write_text},
      {"isTerminal", is_terminal},
      {"exit", exit_now},
      {"bigint", hrtime_bigint},
      {"nowMs", now_ms},
      {"cwd", cwd},
      {"execPath", exec_path},
      {"chdir", change_directory},
      {"errorName", error_name},
      {"environment", environment},
      {"setVariable", set_variable},
      {"ids", ids},
      {"arch", arch},
      {"versions", versions},
      {"memory", memory},
      {"cpuTimes", cpu_times},
      {0},
  });
}
