// ./loopbook init, handout and package
#include <stdio.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "pack/bundle.h"
#include "pack/frozen.h"
#include "pack/kit.h"
#include "pack/tree.h"

static void refuse_in_kit(void) {
  if (frozen_exists()) {
    fail_usage("this is a kit, without solutions. That command needs the whole "
               "workbook.");
  }
}

static const char *new_folder(const char *typed) {
  if (typed[0] == '\0') {
    fail_usage("the folder's name is empty");
  }
  return tree_start(cli_new_path(typed));
}

static int init(const struct options *options) {
  refuse_in_kit();
  const char *folder = new_folder(options->words.items[0]);
  struct strings sources = tree_sources();
  for (size_t i = 0; i < sources.count; i++) {
    tree_copy(sources.items[i], format("%s/%s", folder, sources.items[i]));
  }
  tree_write_starters(format("%s/exercises", folder), course_all());
  printf("Your workbook is in %s. Go there, and run make.\n", folder);
  return EXIT_PASSED;
}

const struct command init_command = {
    .name = "init",
    .usage = "DIR",
    .summary = "start a fresh workbook in a new folder",
    .help = "Copies the workbook to DIR, with starters in place of your work.\n"
            "DIR must be new or empty.\n",
    .options = "",
    .least_words = 1,
    .most_words = 1,
    .run = init,
};

static int handout(const struct options *options) {
  refuse_in_kit();
  const char *folder = new_folder(options->words.items[0]);
  kit_write(folder, options->assignment, false);
  printf("The kit is in %s. Students run make there.\n", folder);
  return EXIT_PASSED;
}

const struct command handout_command = {
    .name = "handout",
    .usage = "DIR [--assignment FILE]",
    .summary = "write the students' kit, without solutions",
    .help = "Writes the chapters, starters, public checks and a compiled\n"
            "reference to DIR, which must be new or empty. The kit runs on\n"
            "this kind of processor only.\n"
            "\n"
            "  --assignment FILE   only its exercises, at its points\n",
    .options = "assignment",
    .least_words = 1,
    .most_words = 1,
    .run = handout,
};

static int package(const struct options *options) {
  refuse_in_kit();
  const struct platform *platform = platform_find(options->words.items[0]);
  const char *folder = format("build/packages/%s", platform->name);
  if (options->words.count > 1) {
    folder = new_folder(options->words.items[1]);
  } else {
    file_remove_tree(folder);
  }
  bundle_write(folder, platform, options->assignment);
  printf("The bundle is in %s. Its README.md has the steps.\n", folder);
  return EXIT_PASSED;
}

const struct command package_command = {
    .name = "package",
    .usage = "PLATFORM [DIR] [--assignment FILE]",
    .summary = "write a bundle for a hosted grader",
    .help = "PLATFORM is gradescope, autolab, prairielearn, classroom50 or\n"
            "github-actions. DIR must be new or empty; without it, the bundle\n"
            "replaces the last one in build/packages/PLATFORM.\n"
            "\n"
            "  --assignment FILE   grade its exercises, at its points\n",
    .options = "assignment",
    .least_words = 1,
    .most_words = 2,
    .run = package,
};
