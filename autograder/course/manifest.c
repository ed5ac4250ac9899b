#include "course/manifest.h"

#include <string.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/json.h"

static const char *need_text(const char *path, const json_t *object,
                             const char *key) {
  const char *text = json_text(object, key, NULL);
  if (text == NULL) {
    fail_grader("%s: \"%s\" is missing, or is not a string", path, key);
  }
  return text;
}

static int need_count(const char *path, const json_t *object, const char *key) {
  int count = json_int(object, key, 0);
  if (count < 1) {
    fail_grader("%s: \"%s\" must be a whole number, 1 or more", path, key);
  }
  return count;
}

// A misspelt key would otherwise weaken a check without a word.
static void refuse_unknown_keys(const char *path, json_t *object,
                                const char *known) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) {
    if (key[0] == '\0' || find_word(known, key) == NULL) {
      fail_grader("%s: unknown key \"%s\" (known: %s)", path, key, known);
    }
  }
}

static enum check_kind read_kind(const char *path, const json_t *json) {
  static const char *const kinds[] = {"scenario", "contract", "generated",
                                      "leaks"};
  const char *kind = need_text(path, json, "kind");
  for (size_t i = 0; i < COUNT_OF(kinds); i++) {
    if (equals(kind, kinds[i])) {
      return (enum check_kind)i;
    }
  }
  fail_grader("%s: \"%s\" is not a kind of check", path, kind);
}

static struct check read_check(const char *path, json_t *json) {
  refuse_unknown_keys(path, json,
                      "name kind points rule why read stderr_lines schedules "
                      "grammars programs");
  struct check check = {
      .name = need_text(path, json, "name"),
      .kind = read_kind(path, json),
      .points = need_count(path, json, "points"),
      .rule = need_text(path, json, "rule"),
      .why = json_text(json, "why", NULL),
      .section = need_text(path, json, "read"),
      .stderr_lines = json_int(json, "stderr_lines", 0),
      .schedules = json_strings(json, "schedules"),
      .grammars = json_strings(json, "grammars"),
  };
  if (check.kind == CHECK_GENERATED) {
    check.programs = need_count(path, json, "programs");
  }
  return check;
}

static void locate_parts(struct exercise *exercise) {
  const char *name = exercise->name;
  const char *folder = exercise->folder;
  exercise->is_private = starts_with(folder, "build/");
  if (exercise->is_private) {
    exercise->solution = format("%s/%s.c", folder, name);
    exercise->reference = folder;
    exercise->headers = format("%s/include", folder);
    exercise->plugin = format("%s/plugin.so", folder);
    exercise->gaps = format("%s/gaps", folder);
  } else {
    exercise->solution = exercise_path(exercise, "solutions");
    exercise->reference = REFERENCE_LIBRARIES;
    exercise->headers = "exercises/runtime/modules";
    exercise->plugin = format("build/grader/plugins/%s.so", name);
    exercise->gaps = format("build/grader/gaps/%s", name);
  }
}

struct exercise *manifest_read(const char *path) {
  json_t *json = json_read(path);
  refuse_unknown_keys(path, json,
                      "title chapter order minutes settle imports may_block "
                      "steps_per_turn checks");
  const char *folder = file_folder(path);
  const json_t *checks = json_object_get(json, "checks");
  struct exercise *exercise = allocate(1, sizeof *exercise);
  *exercise = (struct exercise){
      .name = strrchr(folder, '/') + 1,
      .chapter = need_text(path, json, "chapter"),
      .title = need_text(path, json, "title"),
      .folder = folder,
      .order = need_count(path, json, "order"),
      .minutes = need_count(path, json, "minutes"),
      .settles = json_is_true(json_object_get(json, "settle")),
      .imports = json_strings(json, "imports"),
      .may_block = json_strings(json, "may_block"),
      .steps_per_turn = json_int(json, "steps_per_turn", 0),
      .checks = allocate(json_array_size(checks), sizeof(struct check)),
      .check_count = json_array_size(checks),
  };
  for (size_t i = 0; i < exercise->check_count; i++) {
    exercise->checks[i] = read_check(path, json_array_get(checks, i));
    exercise->checks[i].stem =
        format("%s/scenarios/%s", folder, exercise->checks[i].name);
    exercise->max_score += exercise->checks[i].points;
  }
  if (exercise->max_score == 0) {
    fail_grader("%s: there are no checks", path);
  }
  locate_parts(exercise);
  return exercise;
}
