// ./loopbook
#include "cli/cli.h"

int main(int argc, char *argv[]) {
  static const struct command *const commands[] = {
      &watch_command,
      &read_command,
      &check_command,
      &list_command,
      &hint_command,
      &debug_command,
      &solution_command,
      &reset_command,
      &run_command,
      &trace_command,
      &explore_command,
      &welcome_command,
      &editor_command,
      &init_command,
      &grade_command,
      &handout_command,
      &package_command,
      &hosted_command,
      NULL,
  };
  return cli_main("./loopbook", commands, argc, argv);
}
