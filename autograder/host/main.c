// The host's command line. Only `loopbook` runs it.
//
//   host serve  PLUGIN
//   host direct PLUGIN SCHEDULE FOLDER MODE FILE [ARGUMENTS]
//   host trace  PLUGIN SCHEDULE FOLDER MODE FILE [ARGUMENTS]
//
// PLUGIN is an exercise's suite and driver, or "". `direct` runs one program in
// FOLDER with its output left alone; in real time if SCHEDULE is "". MODE is
// "node24", "node10", or a number of steps a turn: then it is the replay of a
// graded run, with the watchdog. `trace` is the same, but the run's steps and
// output go to a tape (trace/step.h).
#include <ctype.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "checkpoint.h"
#include "common/text.h"
#include "fatal.h"
#include "host/contract.h"
#include "host/leaks.h"
#include "host/points.h"
#include "host/probe.h"
#include "host/request.h"
#include "host/stop.h"
#include "host/warm.h"
#include "host/watchdog.h"
#include "js_engine.h"
#include "runtime.h"
#include "sim/channel.h"
#include "sim/cutoff.h"
#include "sim/sim.h"
#include "trace/recorder/recorder.h"

static void (*install_driver)(void);

// V8 asks that its heap be left out of a fork, and we fork for the heap's sake.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int madvise(void *address, size_t size, int advice) {
  return advice == MADV_DONTFORK
             ? 0
             : (int)syscall(SYS_madvise, address, size, advice);
}

static void load_plugin(const char *path) {
  if (path[0] == '\0') {
    return;
  }
  void *plugin = dlopen(path, RTLD_NOW);
  if (plugin == NULL) {
    dprintf(STDERR_FILENO, "%s\n", dlerror());
    _exit(1);
  }
  install_driver = dlsym(plugin, "driver_install");
}

static void boot(bool is_virtual) {
  if (is_virtual) {
    sim_freeze();
  }
  // A verdict must not depend on luck.
  js_set_flag("--random-seed=1");
  // Whatever is compiled before the fork is compiled only once.
  js_set_flag("--no-lazy");
  runtime_boot(false);
  if (is_virtual) {
    points_watch();
  }
}

static void open_runtime(const char *schedule_text) {
  runtime_open();
  struct schedule schedule;
  if (schedule_parse(schedule_text, &schedule)) {
    sim_follow(&schedule);
    points_watch_process();
  }
  if (install_driver != NULL) {
    install_driver();
  }
}

static void close_runtime(const char *token) {
  int status = runtime_close();
  if (status != 0) {
    stop_note_leak("The loop would not close: uv_loop_close() said %s, so a "
                   "handle was still open or closing.",
                   uv_err_name(status));
  } else {
    leaks_check();
  }
  channel_put(RECORD_FINISHED, "", token, strlen(token));
}

static void enter_user_folder(const char *folder) {
  if (chdir(folder) != 0) {
    perror(folder);
    _exit(1);
  }
  unsetenv("LD_LIBRARY_PATH");
}

static int answer(struct request *request) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  close(CONTROL_FD);
  probe_start();
  probe_use_channel(request->wants_events);
  if (request->user_folder[0] == '\0') {
    watchdog_start(request->program[0] != '\0', request->steps_per_turn);
  } else {
    enter_user_folder(request->user_folder);
    cutoff_start();
  }
  open_runtime(request->schedule);
  int code = 0;
  if (request->program[0] != '\0') {
    code = runtime_run(1, (char *[]){request->program});
  } else {
    contract_run(request->contract);
  }
  close_runtime(request->token);
  return code;
}

static int serve(void) {
  channel_open();
  stop_use_channel();
  boot(true);
  warm_start();
  static struct request request;
  while (recv(CONTROL_FD, &request, sizeof request, MSG_WAITALL) ==
         sizeof request) {
    warm_catch_up();
    // fork() would have the sanitizer lock and unlock all its tables, which
    // takes longer than most runs. There is no other thread to keep out.
    pid_t child = _Fork();
    if (child == 0) {
      fatal_exit(answer(&request));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 ||
        send(CONTROL_FD, &status, sizeof status, 0) < 0) {
      return 1;
    }
  }
  return 0;
}

static int run_directly(int argc, char *argv[], bool is_traced) {
  const char *schedule = argv[0];
  boot(schedule[0] != '\0');
  if (is_traced) {
    recorder_open();
  }
  if (!equals(argv[1], getcwd((char[PATH_MAX]){0}, PATH_MAX))) {
    stop_read_symbols();
  }
  enter_user_folder(argv[1]);
  checkpoint_like_node10 = strcmp(argv[2], "node10") == 0;
  probe_start();
  if (isdigit((unsigned char)argv[2][0])) {
    watchdog_start(true, (unsigned)strtoul(argv[2], NULL, 10));
  }
  open_runtime(schedule);
  if (is_traced) {
    recorder_start(install_driver != NULL);
  }
  int code = 0;
  if (starts_with(argv[3], "--contract=")) {
    contract_run(strchr(argv[3], '=') + 1);
  } else {
    code = runtime_run(argc - 3, argv + 3);
  }
  close_runtime("");
  return code;
}

int main(int argc, char *argv[]) {
  if (argc == 3 && strcmp(argv[1], "serve") == 0) {
    load_plugin(argv[2]);
    fatal_exit(serve());
  }
  bool is_traced = argc >= 7 && strcmp(argv[1], "trace") == 0;
  if (is_traced || (argc >= 7 && strcmp(argv[1], "direct") == 0)) {
    load_plugin(argv[2]);
    fatal_exit(run_directly(argc - 3, argv + 3, is_traced));
  }
  dprintf(STDERR_FILENO, "This is part of the grader. Use ./loopbook run.\n");
  return 2;
}
