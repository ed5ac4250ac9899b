#include "course/course.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/fail.h"
#include "common/file.h"
#include "course/manifest.h"

static struct exercises all;

static int by_place_in_book(const void *a, const void *b) {
  const struct exercise *left = *(const struct exercise *const *)a;
  const struct exercise *right = *(const struct exercise *const *)b;
  int chapters = strcmp(left->chapter, right->chapter);
  return chapters != 0 ? chapters : left->order - right->order;
}

struct exercises course_make_room(size_t count) {
  return (struct exercises){
      (const struct exercise **)allocate(count, sizeof(void *)), 0};
}

struct exercises course_all(void) {
  if (all.items == NULL) {
    struct strings paths = file_glob("autograder/checks/*/manifest.json");
    all = course_make_room(paths.count);
    for (; all.count < paths.count; all.count++) {
      all.items[all.count] = manifest_read(paths.items[all.count]);
    }
    qsort((void *)all.items, all.count, sizeof(void *), by_place_in_book);
  }
  return all;
}

void course_replace(struct exercises exercises) {
  all = exercises;
}

const struct exercise *course_find(const char *name) {
  for (size_t i = 0; i < course_all().count; i++) {
    if (equals(all.items[i]->name, name)) {
      return all.items[i];
    }
  }
  return NULL;
}

const char *course_version(void) {
  return format("%.16s", file_read("build/grader/version", NULL));
}

static bool names_exercise(const char *word, const struct exercise *exercise) {
  const char *last = basename(word);
  return equals(last, exercise->name) ||
         equals(last, format("%s.c", exercise->name));
}

static bool names_chapter(const char *word, const struct exercise *exercise) {
  char *end = NULL;
  long number = strtol(word, &end, 10);
  if (isdigit((unsigned char)word[0]) && *end == '\0') {
    return number == strtol(exercise->chapter, NULL, 10);
  }
  const char *last = basename(word);
  const char *dash = strchr(exercise->chapter, '-');
  return equals(word, "all") || equals(last, exercise->chapter) ||
         (dash != NULL && equals(word, dash + 1));
}

static struct exercises those(bool (*matches)(const char *word,
                                              const struct exercise *exercise),
                              const char *word) {
  struct exercises chosen = course_make_room(course_all().count);
  for (size_t i = 0; i < all.count; i++) {
    if (matches(word, all.items[i])) {
      chosen.items[chosen.count++] = all.items[i];
    }
  }
  return chosen;
}

const char *course_names(struct exercises exercises) {
  struct text names = {0};
  for (size_t i = 0; i < exercises.count; i++) {
    text_printf(&names, "%s%s", i > 0 ? ", " : "", exercises.items[i]->name);
  }
  return text_string(&names);
}

struct exercises course_select(const char *word) {
  // A shell completes a folder's name with a slash.
  size_t size = strlen(word);
  word =
      format("%.*s", (int)(size - (size > 1 && word[size - 1] == '/')), word);
  struct exercises chosen = those(names_exercise, word);
  if (chosen.count == 0) {
    chosen = those(names_chapter, word);
  }
  if (chosen.count == 0) {
    struct strings names = {0};
    for (size_t i = 0; i < course_all().count; i++) {
      strings_add(&names, course_all().items[i]->name);
      strings_add(&names, course_all().items[i]->chapter);
    }
    fail_usage("no exercise or chapter is called \"%s\".%s\nThe exercises: %s.",
               word, did_you_mean(word, names), course_names(course_all()));
  }
  return chosen;
}

const struct exercise *course_one(const char *word) {
  struct exercises chosen = course_select(word);
  if (chosen.count > 1) {
    fail_usage("name one exercise: %s.", course_names(chosen));
  }
  return chosen.items[0];
}

const char *exercise_path(const struct exercise *exercise, const char *folder) {
  return format("%s/%s/%s.c", folder, exercise->chapter, exercise->name);
}

const char *exercise_library(const struct exercise *exercise,
                             const char *folder) {
  return format("%s/libloopbook_%s.so", folder, exercise->name);
}

int exercise_points(const struct exercise *exercise) {
  return exercise->points > 0 ? exercise->points : exercise->max_score;
}

static int scale(const struct exercise *exercise, int score) {
  long points = exercise_points(exercise);
  return (int)(((200 * points * score / exercise->max_score) + 1) / 2);
}

int exercise_worth(const struct exercise *exercise, const struct check *check) {
  int before = 0;
  for (const struct check *other = exercise->checks; other < check; other++) {
    before += other->points;
  }
  return scale(exercise, before + check->points) - scale(exercise, before);
}

const char *exercise_chapter_path(const struct exercise *exercise) {
  return format("chapters/%s/chapter.md", exercise->chapter);
}

const char *exercise_section(const struct exercise *exercise,
                             const char *title) {
  const char *path = exercise_chapter_path(exercise);
  struct strings lines =
      split_lines(file_exists(path) ? file_read(path, NULL) : "");
  for (size_t i = 0; i < lines.count; i++) {
    if (!starts_with(lines.items[i], "## ")) {
      continue;
    }
    const char *number = lines.items[i] + strlen("## ");
    int size = (int)strcspn(number, " ");
    if (equals(skip_blanks(number + size), title)) {
      return format("section %.*s, \"%s\"", size, number, title);
    }
  }
  return NULL;
}

struct strings exercise_helpers(const struct exercise *exercise) {
  struct strings scripts = file_glob(format("%s/*.js", exercise->folder));
  struct text programs = {0};
  for (size_t i = 0; i < exercise->check_count && scripts.count > 0; i++) {
    const struct check *check = &exercise->checks[i];
    if (check->kind == CHECK_SCENARIO && !check->is_private) {
      text_printf(&programs, "%s",
                  file_read(format("%s.js", check->stem), NULL));
    }
  }
  struct strings helpers = {0};
  for (size_t i = 0; i < scripts.count; i++) {
    if (strstr(text_string(&programs),
               format("../%s", basename(scripts.items[i])))) {
      strings_add(&helpers, scripts.items[i]);
    }
  }
  return helpers;
}

// hints.md is a numbered list.
struct strings exercise_hints(const struct exercise *exercise) {
  struct strings lines =
      split_lines(file_read(format("%s/hints.md", exercise->folder), NULL));
  struct strings hints = {0};
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    if (starts_with(line, format("%zu. ", hints.count + 1))) {
      strings_add(&hints, line);
    } else if (hints.count > 0) {
      const char **last = &hints.items[hints.count - 1];
      *last = format("%s\n%s", *last, line);
    }
  }
  return hints;
}
