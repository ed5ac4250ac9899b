#include "pack/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "course/variants.h"

// What is not named here stays behind, such as an instructor's own notes.
static const char *const source_roots[] = {
    ".biome.json",   ".ci",           ".clang-format",  ".clang-tidy",
    ".devcontainer", ".editorconfig", ".gitattributes", ".gitignore",
    "CHANGELOG.md",  "LICENSE",       "Makefile",       "README.md",
    "autograder",    "book",          "chapters",       "exercises/runtime",
    "solutions",
};

// There it would become a part of every later copy.
static bool is_among_sources(const char *real) {
  for (size_t i = 0; i < COUNT_OF(source_roots); i++) {
    if (starts_with(real, format("%s/%s/", getcwd(NULL, 0), source_roots[i]))) {
      return true;
    }
  }
  return false;
}

const char *tree_start(const char *path) {
  file_make_folders_of(format("%s/", path));
  const char *real = realpath(path, NULL);
  if (real == NULL || access(format("%s/.", real), R_OK | W_OK) != 0) {
    fail_usage("cannot make the folder %s: %s", path, strerror(errno));
  }
  if (file_list(real).count > 0) {
    fail_usage("%s is not empty, and is left as it is. Name a new folder.",
               real);
  }
  if (is_among_sources(real)) {
    rmdir(real);
    fail_usage("%s is among the workbook's own sources. Name another folder.",
               real);
  }
  return real;
}

struct strings tree_files(const char *path) {
  struct strings files = {0};
  struct strings found = {0};
  strings_add(&found, path);
  for (size_t i = 0; i < found.count; i++) {
    struct stat info = {0};
    lstat(found.items[i], &info);
    if (S_ISREG(info.st_mode)) {
      strings_add(&files, found.items[i]);
    }
    struct strings names =
        S_ISDIR(info.st_mode) ? file_list(found.items[i]) : (struct strings){0};
    for (size_t j = 0; j < names.count; j++) {
      const char *name = names.items[j];
      if (!strchr(".#", name[0]) && !ends_with(name, "~")) {
        strings_add(&found, format("%s/%s", found.items[i], name));
      }
    }
  }
  return files;
}

struct strings tree_sources(void) {
  struct strings sources = {0};
  for (size_t i = 0; i < COUNT_OF(source_roots); i++) {
    struct strings files = tree_files(source_roots[i]);
    for (size_t j = 0; j < files.count; j++) {
      strings_add(&sources, files.items[j]);
    }
  }
  return sources;
}

void tree_write_bytes(const char *path, const char *bytes, size_t size,
                      bool is_program) {
  if (!file_exists(file_folder(path))) {
    file_make_folders_of(path);
  }
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                is_program ? 0777 : 0666);
  FILE *file = fd < 0 ? NULL : fdopen(fd, "w");
  if (file == NULL || fwrite(bytes, 1, size, file) != size ||
      fclose(file) != 0) {
    fail_grader("cannot write %s: %s", path, strerror(errno));
  }
}

void tree_write(const char *path, const char *text) {
  tree_write_bytes(path, text, strlen(text), starts_with(text, "#!"));
}

void tree_copy(const char *from, const char *to) {
  size_t size = 0;
  const char *bytes = file_read(from, &size);
  tree_write_bytes(to, bytes, size, access(from, X_OK) == 0);
}

void tree_write_starters(const char *folder, struct exercises exercises) {
  for (size_t i = 0; i < exercises.count; i++) {
    tree_write(exercise_path(exercises.items[i], folder),
               variant_starter(exercises.items[i]));
  }
}

void tree_run_tool(const char *const command[]) {
  const char *output = "";
  if (!spawn_tool(command, &output)) {
    fail_grader("%s failed: %s", command[0], output);
  }
}
