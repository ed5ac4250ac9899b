// mininode's command line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "checkpoint.h"
#include "fatal.h"
#include "js_engine.h"
#include "runtime.h"

enum { EXIT_BAD_OPTION = 9 }; // Node's code for it.

static const char usage[] =
    "Usage: mininode [--node10] [V8 FLAGS] FILE.js [ARGUMENTS]\n"
    "\n"
    "Runs a JavaScript program on Loopbook's reference loop.\n"
    "\n"
    "  --node10   drain ticks as Node 10 did: after a whole list of timers or\n"
    "             batch of immediates, and not after each\n"
    "  V8 FLAGS   such as --expose-gc or --print-bytecode\n";

// Left alone, V8 lets some 60 MB of dead Buffers pile up behind a stream. It
// reckons how many to allow from the first of these, which the second then
// overrides for all other purposes. The command line can override them both.
static void collect_buffers_sooner(void) {
  js_set_flag("--scavenger-max-new-space-capacity-mb=1");
  js_set_flag("--max-semi-space-size=16");
  js_set_flag("--no-concurrent-array-buffer-sweeping");
}

int main(int argc, char *argv[]) {
  collect_buffers_sooner();
  int first = 1;
  for (; first < argc && argv[first][0] == '-'; first++) {
    const char *option = argv[first];
    if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
      printf("%s", usage);
      return 0;
    }
    if (strcmp(option, "--node10") == 0) {
      checkpoint_like_node10 = true;
    } else if (js_set_flag(option)) {
      // V8 prints through stdio, and its dumps should land where they happen.
      (void)setvbuf(stdout, NULL, _IOLBF, 0);
    } else {
      dprintf(STDERR_FILENO, "mininode: bad option: %s\n", option);
      return EXIT_BAD_OPTION;
    }
  }
  if (first == argc) {
    dprintf(STDERR_FILENO, "%s", usage);
    return EXIT_BAD_OPTION;
  }

  runtime_boot(true);
  runtime_open();
  int code = runtime_run(argc - first, argv + first);
  runtime_close();
  fatal_exit(code);
}
