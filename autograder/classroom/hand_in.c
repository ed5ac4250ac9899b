#include "classroom/hand_in.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "course/variants.h"

enum {
  MOST_ARCHIVE_MIB = 64,
  MOST_UNPACKED_MIB = 256,
  MOST_KEPT_MIB = 8,
  MOST_ENTRIES = 50000,
  MOST_NESTING = 3,
  MOST_LISTED = 5,
};

struct visit {
  struct student *student;
  int nesting; // How many archives it is inside.
};

static bool matches(const char *pattern, const char *text) {
  return fnmatch(pattern, text, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

// Sites and browsers number a file that they have seen before.
const struct exercise *hand_in_exercise(const char *path) {
  const char *name = basename(path);
  struct exercises all = course_all();
  for (size_t i = 0; i < all.count && strlen(name) < 64; i++) {
    size_t size = strlen(all.items[i]->name);
    if (strncasecmp(name, all.items[i]->name, size) == 0 &&
        matches("*([-_ ()0-9]|copy).c?(-+([0-9]))?(.txt|.c)", name + size)) {
      return all.items[i];
    }
  }
  return NULL;
}

bool hand_in_is_clutter(const char *path) {
  static const char *const patterns[] = {"*/__MACOSX/*",
                                         "*/.[!.]*",
                                         "*/node_modules/*",
                                         "*/exercises/runtime/*",
                                         "*/autograder/checks/*",
                                         "*/solutions/[0-9][0-9]-*",
                                         "*/chapters/[0-9][0-9]-*",
                                         "*/build/starters/*",
                                         "*/build/scratch/*",
                                         "*/build/private/*",
                                         "*/build/toolchain/*"};
  char *whole = format("/%s/", path);
  bool is_clutter = false;
  for (size_t i = 0; i < COUNT_OF(patterns); i++) {
    is_clutter |= fnmatch(patterns[i], whole, 0) == 0;
  }
  free(whole);
  return is_clutter;
}

size_t hand_in_stem_size(const char *name) {
  for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
    if (matches(".@(zip|7z|tgz|tar?(-+([0-9]))?(.gz|.bz2|.xz))", dot)) {
      return (size_t)(dot - name);
    }
  }
  return strlen(name);
}

static const char *shown(const char *path) {
  return printable(replace_all(format("%.200s", path), "\n", " "));
}

static void note(struct student *student, const char *path, const char *what) {
  if (student->notes.count < MOST_LISTED) {
    strings_add(&student->notes, format("%s %s.", shown(path), what));
  }
}

static void keep(struct student *student, const char *path,
                 const struct entry *entry) {
  const struct exercise *exercise = hand_in_exercise(path);
  const char *home = exercise_path(exercise, "exercises");
  struct text bytes = {0};
  const char *trouble = entry->is_file
                            ? entry_read(entry, MOST_SOURCE_BYTES, &bytes)
                            : "it is a link, and not the file itself";
  struct candidate *candidate = allocate(1, sizeof *candidate);
  *candidate = (struct candidate){
      shown(path),
      answer_of_bytes(exercise, home, text_string(&bytes), bytes.size),
      student->candidates};
  if (trouble != NULL) {
    candidate->answer.refusal = (struct refusal){
        "bad_hand_in", format("%s cannot be read: %s.", shown(path), trouble)};
  }
  student->candidates = candidate;
  student->kept_bytes += bytes.size + 4096;
  free(bytes.bytes);
}

static bool take(struct visit visit, const char *path,
                 const struct entry *entry);

// NOLINTBEGIN(misc-no-recursion): MOST_NESTING bounds it.
static bool take_inner(void *context, const struct entry *entry) {
  return take(*(struct visit *)context, entry->path, entry);
}

// Sites garble names, so a file at the top is an archive if it reads as one.
// Returns false if it is none.
static bool unpack(struct visit visit, const char *path,
                   const struct entry *entry) {
  bool is_named_so = path[hand_in_stem_size(path)] != '\0';
  if (!is_named_so && (visit.nesting > 0 || strchr(path, '/') != NULL)) {
    return false;
  }
  struct text bytes = {0};
  size_t most = MOST_ARCHIVE_MIB << 20;
  const char *trouble =
      ++visit.nesting > MOST_NESTING
          ? "archives are nested too deeply"
          : entry_read(entry, entry->size > most ? 0 : most, &bytes);
  if (trouble == NULL && (entry->size > most || bytes.size > most)) {
    trouble = format("it is over the limit of %d MiB", MOST_ARCHIVE_MIB);
  }
  visit.student->unpacked_bytes += bytes.size > entry->size ? bytes.size : 0;
  trouble = trouble != NULL ? trouble : walk_bytes(bytes, take_inner, &visit);
  free(bytes.bytes);
  if (trouble != NULL && is_named_so) {
    note(visit.student, path, format("cannot be unpacked: %s", trouble));
  }
  return trouble == NULL || is_named_so;
}

static bool is_within_limits(struct student *student, size_t size) {
  size_t most = MOST_UNPACKED_MIB << 20;
  student->unpacked_bytes += size > most ? most + 1 : size;
  if (++student->entries > MOST_ENTRIES || student->unpacked_bytes > most ||
      student->kept_bytes > MOST_KEPT_MIB << 20) {
    student->problem = format(
        "The hand-in is too large. The limits are %d files, %d MiB unpacked "
        "and %d MiB of exercise files. Hand in only the exercises' files.",
        MOST_ENTRIES, MOST_UNPACKED_MIB, MOST_KEPT_MIB);
  }
  return student->problem == NULL;
}

static bool take(struct visit visit, const char *path,
                 const struct entry *entry) {
  struct student *student = visit.student;
  if (!is_within_limits(student, visit.nesting > 0 ? entry->size : 0)) {
    return false;
  }
  if (entry->is_folder || hand_in_is_clutter(path)) {
    return true;
  }
  if (path[0] == '/' || starts_with(path, "../") || strstr(path, "/../")) {
    note(student, path, "leads out of its archive, and was ignored");
  } else if (hand_in_exercise(path) != NULL) {
    keep(student, path, entry);
  } else if (!(entry->is_file && unpack(visit, path, entry)) &&
             student->strays.count < MOST_LISTED) {
    strings_add(&student->strays, shown(path));
  }
  return true;
}
// NOLINTEND(misc-no-recursion)

bool hand_in_take(struct student *student, const char *path,
                  const struct entry *entry) {
  return take((struct visit){student}, path, entry);
}

static struct refusal missing(const struct student *student,
                              const struct exercise *exercise) {
  struct text message = {0};
  text_printf(&message, "There is no %s.c in the hand-in.", exercise->name);
  for (size_t i = 0; i < student->strays.count && !student->candidates; i++) {
    text_printf(&message, "%s%s", i == 0 ? " It has: " : ", ",
                student->strays.items[i]);
  }
  return (struct refusal){"not_started", text_string(&message)};
}

static bool is_untouched(const struct answer *answer) {
  return answer->refusal.kind == NULL &&
         !variant_is_started(answer->exercise, answer->source);
}

// Copies that are the same, and a starter beside real work, leave no doubt.
static struct answer choose(struct student *student,
                            const struct exercise *exercise) {
  struct answer none = {exercise, exercise_path(exercise, "exercises"), ""};
  const struct candidate *best = NULL;
  for (const struct candidate *each = student->candidates; each;
       each = each->next) {
    if (each->answer.exercise != exercise) {
      continue;
    }
    if (best == NULL || is_untouched(&best->answer)) {
      best = each;
    } else if (!is_untouched(&each->answer) &&
               !equals(each->answer.source, best->answer.source)) {
      none.refusal = (struct refusal){
          "bad_hand_in",
          format("Both %s and %s could be the answer, and they differ. Hand "
                 "in one.",
                 each->path, best->path)};
      return none;
    }
  }
  if (student->problem == NULL && best != NULL) {
    return best->answer;
  }
  none.refusal = student->problem != NULL
                     ? (struct refusal){"bad_hand_in", student->problem}
                     : missing(student, exercise);
  return none;
}

void hand_in_choose(struct student *student) {
  struct exercises all = course_all();
  student->answers = allocate(all.count, sizeof *student->answers);
  for (size_t i = 0; i < all.count; i++) {
    student->answers[i] = choose(student, all.items[i]);
  }
}
