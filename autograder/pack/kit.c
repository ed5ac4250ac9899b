#include "pack/kit.h"

#include <fnmatch.h>
#include <string.h>

#include "common/fail.h"
#include "common/file.h"
#include "pack/pages.h"
#include "pack/prebuilt.h"
#include "pack/tree.h"

// Tests hold answers, right and wrong. The rest is of no use to a student.
static const char *const withheld[] = {
    "solutions/*",
    "*/tests/*",
    "autograder/assignments/*",
    "autograder/bench/*",
    "README.md",
    ".ci/*",
    "autograder/pack/platforms/*",
};

const char *kit_fill_in(const char *path, const struct assignment *assignment) {
  struct text table = {0};
  struct text files = {0};
  int total = 0;
  text_printf(&table, "| Exercise | File | Points |\n|---|---|---|");
  for (size_t i = 0; i < assignment->exercises.count; i++) {
    const struct exercise *exercise = assignment->exercises.items[i];
    text_printf(&table, "\n| `%s` | `%s` | %d |", exercise->name,
                exercise_path(exercise, "exercises"),
                exercise_points(exercise));
    text_printf(&files, "%s%s.c", i > 0 ? "," : "", exercise->name);
    total += exercise_points(exercise);
  }
  const char *text = file_read(path, NULL);
  text = replace_all(text, "@EXERCISES@", text_string(&table));
  text = replace_all(text, "@FILES@", text_string(&files));
  text = replace_all(text, "@POINTS@", format("%d", total));
  return replace_all(text, "@TITLE@", escape_markup(assignment->title));
}

static bool is_withheld(const char *path, const struct assignment *assignment) {
  for (size_t i = 0; i < COUNT_OF(withheld); i++) {
    if (fnmatch(withheld[i], path, 0) == 0) {
      return true;
    }
  }
  return assignment->path != NULL && equals(path, assignment->path);
}

// As when somebody has copied a solution beside a chapter, to try it out.
static void refuse_stray_solution(const char *path) {
  struct strings lines =
      split_lines(ends_with(path, ".md") ? "" : file_read(path, NULL));
  for (size_t i = 0; i < lines.count; i++) {
    if (starts_with(skip_blanks(lines.items[i]), "// BEGIN SOLUTION:")) {
      fail_usage("%s:%zu: this file holds a solution, and would be handed out. "
                 "Move it away.",
                 path, i + 1);
    }
  }
}

static struct strings kit_sources(const struct assignment *assignment) {
  struct strings all = tree_sources();
  struct strings sources = {0};
  for (size_t i = 0; i < all.count; i++) {
    if (!is_withheld(all.items[i], assignment)) {
      refuse_stray_solution(all.items[i]);
      strings_add(&sources, all.items[i]);
    }
  }
  return sources;
}

// A private exercise's header is compiled from under build/, where a student
// would not look for it.
static void add_contracts(const char *folder, struct exercises exercises) {
  for (size_t i = 0; i < exercises.count; i++) {
    const struct exercise *exercise = exercises.items[i];
    const char *header = format("%s/%s.h", exercise->headers, exercise->name);
    if (exercise->is_private && file_exists(header)) {
      tree_copy(header, format("%s/exercises/%s/%s", folder, exercise->chapter,
                               basename(header)));
    }
  }
}

void kit_write(const char *folder, const struct assignment *assignment,
               bool with_secrets) {
  struct strings sources = kit_sources(assignment);
  prebuilt_write(format("%s/prebuilt", folder), assignment, with_secrets);
  tree_write_starters(format("%s/exercises", folder), assignment->exercises);
  add_contracts(folder, assignment->exercises);
  tree_write(format("%s/README.md", folder),
             kit_fill_in("autograder/pack/kit-readme.txt", assignment));
  struct strings pages = {0};
  for (size_t i = 0; i < sources.count; i++) {
    const char *copy = format("%s/%s", folder, sources.items[i]);
    if (ends_with(copy, ".md")) {
      tree_write(copy,
                 pages_without_answers(file_read(sources.items[i], NULL)));
      strings_add(&pages, copy);
    } else {
      tree_copy(sources.items[i], copy);
    }
  }
  // Only now can it be seen which links lead nowhere.
  for (size_t i = 0; i < pages.count; i++) {
    const char *page = pages.items[i];
    file_write(page, pages_without_dead_links(file_read(page, NULL),
                                              file_folder(page)));
  }
}
