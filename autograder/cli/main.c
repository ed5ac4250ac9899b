// ./loopbook
#include "cli/cli.h"

int main(int argc, char *argv[]) {
  static const struct command *const commands[] = {
      &check_command,   &list_command,    &hint_command, &run_command,
      &explore_command, &welcome_command, NULL,
  };
  return cli_main("./loopbook", commands, argc, argv);
}
