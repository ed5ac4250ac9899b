#include "pack/prebuilt.h"

#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "common/fail.h"
#include "common/file.h"
#include "course/variants.h"
#include "pack/frozen.h"
#include "pack/tree.h"

// Where a file of build/ goes.
static const char *place_of(const char *folder, const char *path) {
  return format("%s/%s", folder, path + strlen("build/"));
}

// The compiler has written the toolchain's absolute path into each binary, and
// a student's is elsewhere. The path through build/toolchain is shorter, so it
// fits in the same bytes once it is padded with slashes.
static void relocate(char *bytes, size_t size, const char *path) {
  const char *toolchain = realpath("build/toolchain", NULL);
  const char *tail = format("/%s/lib", toolchain ? basename(toolchain) : "?");
  char *found = memmem(bytes, size, tail, strlen(tail) + 1);
  char *old = found == NULL ? NULL : memrchr(bytes, 0, (size_t)(found - bytes));
  if (old == NULL) {
    fail_grader("%s has another toolchain. Run `make clean`, then `make`.",
                path);
  }
  old++;
  struct text new = {0};
  text_printf(&new, "$ORIGIN");
  for (const char *at = path + strlen("build/"); *at != '\0'; at++) {
    text_printf(&new, "%s", *at == '/' ? "/.." : "");
  }
  while (new.size + strlen("/toolchain/lib") < strlen(old)) {
    text_printf(&new, "/");
  }
  text_printf(&new, "/toolchain/lib");
  if (new.size > strlen(old)) {
    fail_grader("%s has no room for the path %s", path, new.bytes);
  }
  memcpy(old, new.bytes, new.size);
}

static const char *stripped(const char *path) {
  const char *copy = format("%s/stripped", file_scratch());
  struct strings tools = file_glob("build/toolchain/bin/*-linux-gnu-strip");
  if (tools.count == 0) {
    fail_grader("the toolchain has no strip. Run `make` first.");
  }
  tree_run_tool(
      (const char *[]){tools.items[0], "--strip-all", "-o", copy, path, NULL});
  return copy;
}

// The host and the plugins keep their symbols, by which a crash is explained.
// No solution is linked into those.
static void add_binary(const char *folder, const char *path, bool is_secret) {
  size_t size = 0;
  char *bytes = file_read(is_secret ? stripped(path) : path, &size);
  relocate(bytes, size, path);
  tree_write_bytes(place_of(folder, path), bytes, size, true);
}

static void add_binaries(const char *folder, const char *pattern,
                         bool is_secret) {
  struct strings paths = file_glob(pattern);
  for (size_t i = 0; i < paths.count; i++) {
    add_binary(folder, paths.items[i], is_secret);
  }
}

// Those that have been added already are passed over.
static void add_files(const char *folder, const char *pattern) {
  struct strings paths = file_glob(pattern);
  for (size_t i = 0; i < paths.count; i++) {
    if (!file_exists(place_of(folder, paths.items[i]))) {
      tree_copy(paths.items[i], place_of(folder, paths.items[i]));
    }
  }
}

// Its folder holds its solution too, so each part is taken by name.
static void add_private_exercise(const char *folder,
                                 const struct exercise *exercise) {
  add_binary(folder, exercise_library(exercise, exercise->reference), true);
  add_binaries(folder, exercise->plugin, false);
  static const char *const parts[] = {"manifest.json", "hints.md", "oracle.c",
                                      "include/*.h"};
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    add_files(folder, format("%s/%s", exercise->folder, parts[i]));
  }
  struct strings helpers = exercise_helpers(exercise);
  for (size_t i = 0; i < helpers.count; i++) {
    add_files(folder, helpers.items[i]);
  }
}

static void add_exercise(const char *folder, const struct exercise *exercise,
                         bool with_secrets) {
  tree_write(place_of(folder, frozen_starter_path(exercise)),
             variant_starter(exercise));
  add_files(folder, exercise->gaps);
  if (exercise->is_private) {
    add_private_exercise(folder, exercise);
  }
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    if (check->is_private ? with_secrets : exercise->is_private) {
      const char *top = file_folder(file_folder(file_folder(check->stem)));
      add_files(folder, format("%s/*.js", top)); // Its helpers.
      add_files(folder, format("%s.js", check->stem));
      add_files(folder, format("%s.json", check->stem));
    }
  }
}

void prebuilt_write(const char *folder, const struct assignment *assignment,
                    bool with_secrets) {
  add_binary(folder, "build/bin/mininode", true);
  add_binaries(folder, REFERENCE_LIBRARIES "/*.so", true);
  add_binary(folder, "build/bin/loopbook", false);
  add_binary(folder, "build/grader/host", false);
  add_binary(folder, "build/grader/warden", false);
  add_binaries(folder, "build/grader/*.so", false);
  add_binaries(folder, "build/grader/plugins/*.so", false);
  add_binaries(folder, "build/grader/oracles/*/*.so", false);
  add_files(folder, "build/grader/*.flags");
  add_files(folder, "build/grader/version");
  add_files(folder, "build/package.json");
  for (size_t i = 0; i < assignment->exercises.count; i++) {
    add_exercise(folder, assignment->exercises.items[i], with_secrets);
  }
  tree_write(place_of(folder, FROZEN_ASSIGNMENT),
             json_to_text(frozen_write(assignment, with_secrets)));
  struct utsname system;
  uname(&system);
  tree_write(format("%s/processor", folder), format("%s\n", system.machine));
}
