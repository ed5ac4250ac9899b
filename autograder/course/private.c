#include "course/private.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/spawn.h"
#include "course/manifest.h"
#include "course/variants.h"

#define PRIVATE_BUILDS "build/private"

// Jobs that start together must not build the same thing at once.
static int take_turn(void) {
  mkdir(PRIVATE_BUILDS, 0700);
  int fd = open(PRIVATE_BUILDS, O_RDONLY | O_CLOEXEC);
  if (fd < 0 || flock(fd, LOCK_EX) != 0) {
    fail_grader("cannot lock " PRIVATE_BUILDS ": %s", strerror(errno));
  }
  return fd;
}

static void copy_text(const char *from, const char *to) {
  file_write(to, plain_text(file_read(from, NULL)));
}

// Where `contents` is built. It is as deep as an exercise's folder of checks,
// so that a scenario finds its helpers.
static const char *build_folder(const char *name, const char *contents) {
  const char *top =
      format(PRIVATE_BUILDS "/%s",
             hash_text(format("%s %s %s", course_version(), name, contents)));
  struct strings helpers = file_glob("autograder/checks/*.js");
  for (size_t i = 0; i < helpers.count; i++) {
    copy_text(helpers.items[i],
              format("%s/%s", top, basename(helpers.items[i])));
  }
  return format("%s/%s", top, name);
}

static void run_tool(const char *place, const char *trouble,
                     const char *const command[]) {
  const char *output = "";
  if (!spawn_tool(command, &output)) {
    fail_usage("%s: %s:\n%s", place, trouble, printable(output));
  }
}

static void record(const char *place, const struct exercise *exercise,
                   const char *program, const struct check *check) {
  run_tool(place, "the scenario could not be recorded",
           (const char *[]){"build/bin/loopbook-author", "record-one",
                            exercise->folder, program, check->name, NULL});
}

static void compile_solution(const char *place,
                             const struct exercise *exercise) {
  const char *flags = format("%s/reference.flags", exercise->folder);
  run_tool(
      place, "the solution does not compile",
      (const char *[]){"build/toolchain/bin/gcc", "-iquote", exercise->headers,
                       "@build/grader/module.flags", exercise->solution, "-o",
                       exercise_library(exercise, exercise->folder),
                       file_exists(flags) ? format("@%s", flags) : NULL, NULL});
}

static void compile_plugin(const char *place, const struct exercise *exercise) {
  struct strings command = {0};
  strings_add_all(
      &command,
      (const char *[]){"build/toolchain/bin/gcc", "-iquote", exercise->headers,
                       "@build/grader/library.flags", "-o", exercise->plugin,
                       "-Wl,--no-as-needed", format("-L%s", exercise->folder),
                       format("-lloopbook_%s", exercise->name), NULL});
  size_t bare_count = command.count;
  struct strings sources = file_glob(format("%s/*.c", exercise->folder));
  for (size_t i = 0; i < sources.count; i++) {
    if (!equals(sources.items[i], exercise->solution) &&
        !equals(basename(sources.items[i]), "oracle.c")) {
      strings_add(&command, sources.items[i]);
    }
  }
  if (command.count > bare_count) {
    run_tool(place, "the suite does not compile", command.items);
  }
}

static void build(const char *place, const struct exercise *exercise) {
  // Of its headers only the contract is an answer's to read.
  const char *header = format("%s/%s.h", exercise->folder, exercise->name);
  mkdir(exercise->headers, 0777);
  if (file_exists(header)) {
    copy_text(header, format("%s/%s", exercise->headers, basename(header)));
    unlink(header);
  }
  compile_solution(place, exercise);
  compile_plugin(place, exercise);
  file_write(exercise->gaps,
             format("%zu\n", variant_count_gaps(variant_starter(exercise))));
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    if (check->kind == CHECK_SCENARIO) {
      record(place, exercise, format("%s.js", check->stem), check);
    }
  }
}

// The names, from `folder` on, of the files that make an exercise.
static struct strings parts_of(const char *folder) {
  static const char *const subfolders[] = {"", "scenarios/"};
  struct strings parts = {0};
  for (size_t i = 0; i < COUNT_OF(subfolders); i++) {
    struct strings names = file_list(format("%s/%s", folder, subfolders[i]));
    for (size_t j = 0; j < names.count; j++) {
      const char *part = format("%s%s", subfolders[i], names.items[j]);
      if (names.items[j][0] != '.' &&
          file_is_regular(format("%s/%s", folder, part))) {
        strings_add(&parts, part);
      }
    }
  }
  return parts;
}

struct exercise *private_exercise(const char *place, const char *folder) {
  const char *name = basename(folder);
  if (!file_exists(format("%s/%s.c", folder, name))) {
    fail_usage("%s: %s has a manifest, but no solution %s.c", place, folder,
               name);
  }
  struct strings parts = parts_of(folder);
  struct text contents = {0};
  for (size_t i = 0; i < parts.count; i++) {
    text_printf(&contents, "%s\n%s\n", parts.items[i],
                file_read(format("%s/%s", folder, parts.items[i]), NULL));
  }
  int turn = take_turn();
  const char *copy = build_folder(name, text_string(&contents));
  const char *stamp = format("%s/built", copy);
  for (size_t i = 0; i < parts.count && !file_exists(stamp); i++) {
    copy_text(format("%s/%s", folder, parts.items[i]),
              format("%s/%s", copy, parts.items[i]));
  }
  fail_blame(format("%s: in %s", place, folder));
  struct exercise *exercise = manifest_read(format("%s/manifest.json", copy));
  if (!file_exists(stamp)) {
    build(place, exercise);
    file_write(stamp, "");
  }
  fail_blame(NULL);
  close(turn);
  return exercise;
}

// It goes after the public checks, so that a failure which can be shown comes
// first, but before the one for leaks.
static void insert(struct exercise *exercise, struct check check) {
  size_t count = exercise->check_count;
  struct check *checks = allocate(count + 1, sizeof *checks);
  memcpy(checks, exercise->checks, count * sizeof *checks);
  size_t place = count - (checks[count - 1].kind == CHECK_LEAKS);
  checks[count] = checks[place];
  checks[place] = check;
  exercise->checks = checks;
  exercise->check_count++;
  exercise->max_score += check.points;
}

struct check private_add_recorded(struct exercise *exercise, const char *stem,
                                  int points) {
  size_t number = 1;
  for (size_t i = 0; i < exercise->check_count; i++) {
    number += exercise->checks[i].is_private;
  }
  struct check check = {
      .name = format("private-%zu", number),
      .kind = CHECK_SCENARIO,
      .points = points,
      .rule = format("private scenario %zu prints what it should", number),
      .section = "",
      .stem = stem,
      .is_private = true,
  };
  insert(exercise, check);
  return check;
}

void private_add_scenario(const char *place, struct exercise *exercise,
                          const char *path, int points) {
  int turn = take_turn();
  const char *folder = build_folder(
      exercise->name, format("%s %s", exercise->folder, file_read(path, NULL)));
  struct check check = private_add_recorded(
      exercise, format("%s/scenarios/private", folder), points);
  if (!file_exists(format("%s.json", check.stem))) {
    copy_text(path, format("%s.js", check.stem));
    record(place, exercise, format("%s.js", check.stem), &check);
  }
  close(turn);
}
