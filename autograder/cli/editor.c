// compile_commands.json, which tells an editor how the exercises are compiled.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/json.h"
#include "course/course.h"

// Those of the grader's flags that change how the text is understood.
static json_t *arguments_for(const char *file) {
  json_t *arguments = json_pack("[s]", "gcc");
  char *rest = file_read("build/grader/module.flags", NULL);
  while (rest != NULL) {
    const char *flag = strsep(&rest, " \n");
    if (equals(flag, "-O0")) {
      break;
    }
    if (flag[0] != '\0') {
      json_array_append_new(arguments, json_string(flag));
    }
  }
  json_array_extend(arguments, json_pack("[ss]", "-c", file));
  return arguments;
}

static int editor(const struct options *options) {
  struct exercises all = course_all();
  json_t *commands = json_array();
  for (size_t i = 0; i < all.count; i++) {
    const char *file = exercise_path(all.items[i], "exercises");
    json_array_append_new(commands,
                          json_pack("{so ss so}", "directory",
                                    json_printable(getcwd(NULL, 0)), "file",
                                    file, "arguments", arguments_for(file)));
  }
  file_write("compile_commands.json", json_to_text(commands));
  return EXIT_PASSED;
}

const struct command editor_command = {
    .name = "editor",
    .usage = "",
    .help = "Writes compile_commands.json, as `make` does.\n",
    .options = "",
    .run = editor,
};
