// Files. Paths are relative to the checkout, which is the working folder.
// Whatever cannot be done is the grader's failure (fail.h), unless it says so.
#pragma once

#include "common/text.h"

// All that `fd` has left to read, up to `most` bytes, with a NUL after it.
// Returns NULL, with errno set, if it cannot be read.
char *file_read_fd(int fd, size_t most, size_t *size);

// A whole file. `size` may be NULL.
char *file_read(const char *path, size_t *size);

// Replaces the file in one step, making its folders if need be.
void file_write(const char *path, const char *text);

// Makes or replaces `to`, with the contents and permissions of `from`.
void file_copy(const char *from, const char *to);

// Makes each folder that comes before a slash in `path`.
void file_make_folders_of(const char *path);

// Removes a folder and all that is in it, however deep or closed. It follows no
// link.
void file_remove_tree(const char *path);

bool file_exists(const char *path);
bool file_is_regular(const char *path);

// `path` without its last part. It must have a slash.
const char *file_folder(const char *path);

// The names in a folder, sorted. There are none if it cannot be read.
struct strings file_list(const char *folder);

// The paths that match a shell pattern, sorted.
struct strings file_glob(const char *pattern);

// This process's own folder under build/, which is removed when it exits.
const char *file_scratch(void);
void file_remove_scratch(void);
