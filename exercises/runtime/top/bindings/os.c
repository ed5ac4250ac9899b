// binding('os'): what libuv can tell about the machine.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include <uv.h>

#include "js_engine.h"

struct field {
  const char *name;
  js_value value;
};

// An object with the given fields, the last of which is all NULL. May throw.
static js_value record(const struct field fields[]) {
  js_value object = js_object();
  for (const struct field *field = fields; field->name != NULL; field++) {
    if (field->value == NULL || !js_set(object, field->name, field->value)) {
      return NULL;
    }
  }
  return object;
}

static js_value throw_failure(const char *call, int error) {
  return js_throw_error(JS_ERROR, "ERR_SYSTEM_ERROR",
                        "A system error occurred: %s returned %s (%s)", call,
                        uv_err_name(error), uv_strerror(error));
}

static js_value available_parallelism(const js_args *args) {
  return js_number(uv_available_parallelism());
}

static js_value free_memory(const js_args *args) {
  return js_number((double)uv_get_free_memory());
}

static js_value total_memory(const js_args *args) {
  return js_number((double)uv_get_total_memory());
}

static js_value load_average(const js_args *args) {
  double load[3];
  uv_loadavg(load);
  return js_array(3, (js_value[]){js_number(load[0]), js_number(load[1]),
                                  js_number(load[2])});
}

static js_value uptime(const js_args *args) {
  double seconds = 0;
  const int error = uv_uptime(&seconds);
  return error < 0 ? throw_failure("uv_uptime", error) : js_number(seconds);
}

static js_value host_name(const js_args *args) {
  char name[UV_MAXHOSTNAMESIZE];
  size_t size = sizeof name;
  const int error = uv_os_gethostname(name, &size);
  return error < 0 ? throw_failure("uv_os_gethostname", error)
                   : js_string(name);
}

static js_value system_names(const js_args *args) {
  uv_utsname_t names;
  const int error = uv_os_uname(&names);
  if (error < 0) {
    return throw_failure("uv_os_uname", error);
  }
  return record((struct field[]){
      {"type", js_string(names.sysname)},
      {"release", js_string(names.release)},
      {"version", js_string(names.version)},
      {"machine", js_string(names.machine)},
      {0},
  });
}

static js_value user_info(const js_args *args) {
  uv_passwd_t user;
  const int error = uv_os_get_passwd(&user);
  if (error < 0) {
    return throw_failure("uv_os_get_passwd", error);
  }
  js_value info = record((struct field[]){
      {"uid", js_number((double)user.uid)},
      {"gid", js_number((double)user.gid)},
      {"username", js_string(user.username)},
      {"homedir", js_string(user.homedir)},
      {"shell", user.shell != NULL ? js_string(user.shell) : js_null()},
      {0},
  });
  uv_os_free_passwd(&user);
  return info;
}

static js_value describe_cpu(const uv_cpu_info_t *cpu) {
  js_value times = record((struct field[]){
      {"user", js_number((double)cpu->cpu_times.user)},
      {"nice", js_number((double)cpu->cpu_times.nice)},
      {"sys", js_number((double)cpu->cpu_times.sys)},
      {"idle", js_number((double)cpu->cpu_times.idle)},
      {"irq", js_number((double)cpu->cpu_times.irq)},
      {0},
  });
  if (times == NULL) {
    return NULL;
  }
  return record((struct field[]){
      {"model", js_string(cpu->model)},
      {"speed", js_number(cpu->speed)},
      {"times", times},
      {0},
  });
}

// Empty where the system does not say, as in Node.
static js_value cpus(const js_args *args) {
  js_value list = js_array(0, NULL);
  uv_cpu_info_t *info = NULL;
  int count = 0;
  if (uv_cpu_info(&info, &count) < 0) {
    return list;
  }
  for (int i = 0; i < count && list != NULL; i++) {
    js_value cpu = describe_cpu(&info[i]);
    if (cpu == NULL || !js_set_index(list, (size_t)i, cpu)) {
      list = NULL;
    }
  }
  uv_free_cpu_info(info, count);
  return list;
}

// An object from names to the numbers 1 to `last`. May throw.
static js_value numbers_by_name(const char *prefix, const char *(*name_of)(int),
                                int last) {
  js_value numbers = js_object();
  for (int number = 1; number <= last; number++) {
    if (name_of(number) == NULL) {
      continue;
    }
    char name[32];
    snprintf(name, sizeof name, "%s%s", prefix, name_of(number));
    if (!js_set(numbers, name, js_number(number))) {
      return NULL;
    }
  }
  return numbers;
}

static js_value error_numbers(const js_args *args) {
  return numbers_by_name("", strerrorname_np, EHWPOISON);
}

static js_value signal_numbers(const js_args *args) {
  return numbers_by_name("SIG", sigabbrev_np, SIGSYS);
}

// errorName(-2) is "ENOENT".
static js_value error_name(const js_args *args) {
  char name[64];
  const int error = (int)js_to_number(js_arg(args, 0));
  return js_string(uv_err_name_r(error, name, sizeof name));
}

js_value binding_os(void) {
  return js_functions((struct js_method[]){
      {"availableParallelism", available_parallelism},
      {"cpus", cpus},
      {"errorName", error_name},
      {"errorNumbers", error_numbers},
      {"freemem", free_memory},
      {"hostname", host_name},
      {"loadavg", load_average},
      {"signalNumbers", signal_numbers},
      {"totalmem", total_memory},
      {"uname", system_names},
      {"uptime", uptime},
      {"userInfo", user_info},
      {0},
  });
}
