// Writing a new tree of files out of this checkout. Nothing here replaces a
// file that exists.
#pragma once

#include "course/course.h"

// Makes the folder `path`, which is absolute, and returns its real path. It is
// a usage error if anything is there but an empty folder.
const char *tree_start(const char *path);

// The regular files in and under `path`, but for hidden ones and backups.
struct strings tree_files(const char *path);

// Everything that a workbook is made from, but for the starters.
struct strings tree_sources(void);

void tree_write_bytes(const char *path, const char *bytes, size_t size,
                      bool is_program);
void tree_write(const char *path, const char *text);
void tree_copy(const char *from, const char *to);

// Writes fresh starters into `folder`, shaped like exercises/. The checkout's
// own may hold somebody's answers.
void tree_write_starters(const char *folder, struct exercises exercises);

// Runs a program of the toolchain that must succeed.
void tree_run_tool(const char *const command[]);
