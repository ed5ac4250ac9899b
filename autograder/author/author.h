// The commands of loopbook-author, for those who write exercises.
#pragma once

#include "cli/cli.h"

extern const struct command compare_command;
extern const struct command events_command;
extern const struct command record_command;
extern const struct command record_one_command;
extern const struct command starter_command;
extern const struct command wrong_command;
extern const struct command published_command;
