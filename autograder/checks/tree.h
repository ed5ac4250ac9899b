// For a suite.c that needs files. Messages call the folder that holds them
// "/top", whatever its real name.
#pragma once

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "host/contract.h"

static char tree_top[PATH_MAX];

// The real name of "/top/NAME". It is lent.
static inline const char *tree_path(const char *name) {
  char path[2 * PATH_MAX];
  (void)snprintf(path, sizeof path, "%s%s%s", tree_top, *name ? "/" : "", name);
  return js_to_text(js_string(path), NULL);
}

static inline void tree_put(char *entry) {
  char *contents = entry + strcspn(entry, "=>");
  char kind = *contents;
  *contents = '\0';
  for (char *at = strchr(entry, '/'); at != NULL; at = strchr(at + 1, '/')) {
    *at = '\0';
    mkdir(tree_path(entry), S_IRWXU);
    *at = '/';
  }
  if (kind == '>') {
    expect(symlink(contents + 1, tree_path(entry)) == 0, "Cannot make a link.");
    story("Link", "/top/%s leads to %s", entry, contents + 1);
    return;
  }
  FILE *file = fopen(tree_path(entry), "w");
  expect(file != NULL, "Cannot write a temporary file.");
  (void)fputs(kind == '=' ? contents + 1 : "", file);
  (void)fclose(file);
  story("File", "/top/%s%s%s", entry, kind == '=' ? " holds " : "",
        kind == '=' ? contents + 1 : "");
}

// Starts a new story with a new folder. Spaces separate the `entries`, each of
// which is NAME for an empty file, NAME=CONTENTS, or NAME>TARGET for a link.
static inline void tree_make(const char *entries) {
  char text[PATH_MAX];
  size_t size = sizeof text / 2;
  uv_os_tmpdir(text, &size);
  stpcpy(text + size, "/loopbook-XXXXXX");
  expect(mkdtemp(text) && realpath(text, tree_top), "Cannot make a folder.");
  tree_put(strncpy(text, "package.json={}", sizeof text));
  story_restart();
  (void)snprintf(text, sizeof text, "%s", entries);
  for (char *rest = text; rest != NULL;) {
    tree_put(strsep(&rest, " "));
  }
}

static inline int tree_remove_one(const char *path, const struct stat *info,
                                  int type, struct FTW *walk) {
  return remove(path);
}

// Call this before anything that may fail the test.
static inline void tree_remove(void) {
  nftw(tree_top, tree_remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

// Adds the first line of an error's message to the story.
static inline void tree_tell_of(js_value error) {
  js_value tidy = contract_js(
      "(error, top) => `${error.message}`.split('\\n')[0].replaceAll(top, "
      "'/top')");
  js_value arguments[] = {error, js_string(tree_top)};
  story("Thrown", "%s",
        js_to_text(js_call(tidy, js_undefined(), 2, arguments), NULL));
}

// Puts a function's result into words, and takes the exception if it is NULL.
static inline const char *tree_describe(js_value outcome) {
  char text[2 * PATH_MAX];
  if (outcome == NULL) {
    js_value thrown = js_catch();
    tree_tell_of(thrown);
    js_value code = js_get(thrown, "code");
    js_value name = js_is_string(code) ? code : js_get(thrown, "name");
    (void)snprintf(text, sizeof text, "a throw of %s", js_to_text(name, NULL));
  } else {
    const char *path = js_to_text(outcome, NULL);
    size_t size = strlen(tree_top);
    bool is_inside = strncmp(path, tree_top, size) == 0;
    (void)snprintf(text, sizeof text, "%s%s", is_inside ? "/top" : "",
                   is_inside ? path + size : path);
  }
  return js_to_text(js_string(text), NULL);
}
