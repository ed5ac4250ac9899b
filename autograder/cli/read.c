// ./loopbook read
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/launch.h"
#include "common/fail.h"
#include "common/file.h"

static const char *setting(const char *name, const char *fallback) {
  const char *value = getenv(name);
  return value != NULL && value[0] != '\0' ? value : fallback;
}

// BROWSER and PAGER are shell commands. The file is an argument, never text in
// the command.
static int open_with(const char *command, const char *path) {
  struct launch launch = {0};
  launch_add(&launch, "sh", "-c", format("%s \"$1\"", command), "sh",
             realpath(path, NULL), NULL);
  return launch_and_wait(launch);
}

// The chapter without the lines that only the book's tools need.
static const char *chapter_as_text(const struct exercise *exercise) {
  struct strings lines =
      split_lines(file_read(exercise_chapter_path(exercise), NULL));
  struct text text = {0};
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    if (starts_with(line, "<summary>")) {
      text_printf(&text, "[Make your guess before you read on.]\n");
    } else if (!starts_with(line, "<!--") && !starts_with(line, "<sub>") &&
               !starts_with(line, "<details") &&
               !starts_with(line, "</details")) {
      text_printf(&text, "%s\n", line);
    }
  }
  return replace_all(text_string(&text), "\n\n\n", "\n\n");
}

static int read_chapter(const struct options *options) {
  const struct exercise *exercise =
      options->words.count > 0 ? course_select(options->words.items[0]).items[0]
                               : cli_exercise(options);
  const char *page = format("build/book/%s.html", exercise->chapter);
  bool has_desktop = setting("DISPLAY", setting("WAYLAND_DISPLAY", NULL));
  const char *browser = setting("BROWSER", has_desktop ? "xdg-open" : NULL);
  if (browser != NULL && file_exists(page) && open_with(browser, page) == 0) {
    return EXIT_PASSED;
  }
  const char *text = chapter_as_text(exercise);
  const char *copy = format("%s/%s.md", file_scratch(), exercise->chapter);
  file_write(copy, text);
  if (!isatty(STDOUT_FILENO) ||
      open_with(setting("PAGER", "less"), copy) > 125) {
    printf("%s", text); // There is no terminal, or no such pager.
  }
  if (isatty(STDOUT_FILENO) && !file_exists(page)) {
    printf("That was %s. For its figures, run `make book` first.\n",
           exercise_chapter_path(exercise));
  }
  return EXIT_PASSED;
}

const struct command read_command = {
    .name = "read",
    .usage = "[NAME|CHAPTER]",
    .summary = "open a chapter",
    .help = "Opens the chapter that you are on, or the one that you name: in\n"
            "your browser if `make book` has been run and there is one, and\n"
            "otherwise in your pager. BROWSER and PAGER choose them.\n",
    .options = "",
    .most_words = 1,
    .run = read_chapter,
};
