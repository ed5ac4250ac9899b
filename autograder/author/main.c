// build/bin/loopbook-author
#include "author/author.h"

int main(int argc, char *argv[]) {
  static const struct command *const commands[] = {
      &starter_command,   &wrong_command,
      &record_command,    &record_one_command,
      &compare_command,   &events_command,
      &published_command, NULL,
  };
  return cli_main("loopbook-author", commands, argc, argv);
}
