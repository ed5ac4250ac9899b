#include "classroom/roster.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "classroom/hand_in.h"
#include "classroom/site.h"
#include "common/fail.h"
#include "common/hash.h"

enum { MOST_STUDENTS = 20000, MOST_KEY_BYTES = 120 };

struct reader {
  const char *only;
  struct strings paths; // A first look at what there is.
  size_t wrapper_size;  // Of the one folder that an archive has it all in.
  enum site site;
  struct roster roster;
};

static bool list_path(void *context, const struct entry *entry) {
  struct reader *reader = context;
  if (entry->path[0] != '\0' && !hand_in_is_clutter(entry->path)) {
    bool needs_slash = entry->is_folder && !ends_with(entry->path, "/");
    strings_add(&reader->paths,
                format("%s%s", entry->path, needs_slash ? "/" : ""));
  }
  return entry->archive != NULL;
}

// A site's way of naming is taken only if most of the names follow it.
static enum site find_site(struct strings paths, size_t skip) {
  for (enum site site = SITE_MOODLE; site != SITE_NONE; site--) {
    size_t count = 0;
    for (size_t i = 0; i < paths.count; i++) {
      count += site_owner(site, paths.items[i] + skip, false).name != NULL;
    }
    if (count > 0 && 2 * count >= paths.count) {
      return site;
    }
  }
  return SITE_NONE;
}

// A lone folder with files right inside it is a student's, and no wrapper.
static size_t find_wrapper(struct strings paths) {
  size_t size = strcspn(paths.items[0], "/") + 1;
  for (size_t i = 0; i < paths.count; i++) {
    const char *path = paths.items[i];
    if (strlen(path) < size || path[size - 1] != '/' ||
        strncmp(path, paths.items[0], size) != 0 ||
        (hand_in_exercise(path) != NULL && strchr(path + size, '/') == NULL)) {
      return 0;
    }
  }
  return paths.count > 1 && find_site(paths, 0) == SITE_NONE ? size : 0;
}

// A name that is no safe file name gets a hash, to keep it apart from others.
static const char *key_of(struct owner owner) {
  const char *whole =
      owner.id[0] ? format("%s_%s", owner.name, owner.id) : owner.name;
  char *key = format("%s", printable(format("%.*s", MOST_KEY_BYTES, whole)));
  key[strnlen(key, MOST_KEY_BYTES)] = '\0';
  for (char *c = key; *c != '\0'; c++) {
    if (strchr("/\\\n\t<>:\"|?*", *c) || (c == key && strchr(".-", *c))) {
      *c = '_';
    }
  }
  return equals(key, whole) && key[0] != '\0'
             ? key
             : format("%s_%.8s", key, hash_text(whole));
}

static struct student *enrol(struct reader *reader, struct owner owner) {
  struct roster *roster = &reader->roster;
  const char *name = printable(replace_all(owner.name, "\n", "\\x0a"));
  for (size_t i = roster->count; i > 0; i--) {
    struct student *student = roster->students[i - 1];
    if (equals(student->name, name) && equals(student->id, owner.id)) {
      return student;
    }
  }
  if (roster->count == MOST_STUDENTS) {
    fail_usage("there are more than %d students", MOST_STUDENTS);
  }
  struct student *student = allocate(1, sizeof *student);
  *student = (struct student){name, owner.id, key_of(owner), reader->site};
  roster->students[roster->count++] = student;
  return student;
}

static void refuse_one_submission(const char *path) {
  bool is_chapter =
      starts_with(path, format("%s/", course_all().items[0]->chapter));
  if (is_chapter || starts_with(path, "exercises/") ||
      (strchr(path, '/') == NULL && hand_in_exercise(path) != NULL)) {
    fail_usage("it has %s at the top, so this is one student's work. Put that "
               "in a folder named for the student, and grade the folder above.",
               printable(path));
  }
}

static bool hand_over(void *context, const struct entry *entry) {
  struct reader *reader = context;
  bool is_packed = entry->archive != NULL;
  if (strlen(entry->path) <= reader->wrapper_size ||
      hand_in_is_clutter(entry->path)) {
    return is_packed;
  }
  const char *path = entry->path + reader->wrapper_size;
  struct owner owner = site_owner(reader->site, path, entry->is_folder);
  if (owner.name == NULL) {
    if (reader->only == NULL) {
      dprintf(2, "Skipped %s, which is no student's folder or archive.\n",
              printable(path));
    }
    return is_packed;
  }
  struct student *student = enrol(reader, owner);
  student->is_late |= owner.is_late;
  bool is_wanted = reader->only == NULL || equals(reader->only, student->key);
  return (is_wanted && hand_in_take(student, owner.rest, entry)) || is_packed;
}

static int by_key(const void *a, const void *b) {
  return strcmp((*(struct student *const *)a)->key,
                (*(struct student *const *)b)->key);
}

static void walk_all(const char *path, visitor *visit, struct reader *reader) {
  const char *trouble = walk_path(path, visit, reader);
  if (trouble != NULL) {
    fail_usage("%s cannot be read as an archive: %s", path, trouble);
  }
}

struct roster roster_read(const char *path, const char *only) {
  (void)setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives names in this.
  struct reader reader = {only};
  reader.roster.students =
      (struct student **)allocate(MOST_STUDENTS, sizeof(void *));
  walk_all(path, list_path, &reader);
  if (reader.paths.count > 0) {
    reader.wrapper_size = find_wrapper(reader.paths);
    reader.site = find_site(reader.paths, reader.wrapper_size);
  }
  for (size_t i = 0; i < reader.paths.count && reader.site == SITE_NONE; i++) {
    refuse_one_submission(reader.paths.items[i] + reader.wrapper_size);
  }
  walk_all(path, hand_over, &reader);
  struct roster roster = reader.roster;
  if (roster.count == 0) {
    fail_usage("%s holds no student's folder or archive", path);
  }
  qsort((void *)roster.students, roster.count, sizeof(void *), by_key);
  for (size_t i = 0; i < roster.count; i++) {
    hand_in_choose(roster.students[i]);
  }
  return roster;
}
