#include "common/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fail.h"

static char *scratch;
static pid_t scratch_owner;

char *file_read_fd(int fd, size_t most, size_t *size) {
  struct text text = {0};
  text_add(&text, "", 0);
  char chunk[16384];
  while (text.size < most) {
    size_t room = most - text.size;
    ssize_t count = read(fd, chunk, room < sizeof chunk ? room : sizeof chunk);
    if (count == 0) {
      break;
    }
    if (count < 0 && errno != EINTR) {
      return NULL;
    }
    text_add(&text, chunk, count < 0 ? 0 : (size_t)count);
  }
  if (size != NULL) {
    *size = text.size;
  }
  return text.bytes;
}

char *file_read(const char *path, size_t *size) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  char *text = fd < 0 ? NULL : file_read_fd(fd, SIZE_MAX, size);
  if (text == NULL) {
    fail_grader("cannot read %s: %s. Run `make` first.", path, strerror(errno));
  }
  close(fd);
  return text;
}

void file_make_folders_of(const char *path) {
  for (const char *slash = strchr(path + 1, '/'); slash != NULL;
       slash = strchr(slash + 1, '/')) {
    mkdir(format("%.*s", (int)(slash - path), path), 0777);
  }
}

void file_write(const char *path, const char *text) {
  file_make_folders_of(path);
  const char *draft = format("%s.%d.part", path, gettid());
  FILE *file = fopen(draft, "we");
  if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0 ||
      rename(draft, path) != 0) {
    fail_grader("cannot write %s: %s", path, strerror(errno));
  }
}

void file_copy(const char *from, const char *to) {
  file_make_folders_of(to);
  struct stat info;
  int in = open(from, O_RDONLY | O_CLOEXEC);
  int out =
      in < 0 || fstat(in, &info) != 0
          ? -1
          : open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, info.st_mode);
  ssize_t count = out < 0 ? -1 : 1;
  while (count > 0) {
    count = sendfile(out, in, NULL, 1 << 30);
  }
  if (count < 0 || close(out) != 0) {
    fail_grader("cannot copy %s to %s: %s", from, to, strerror(errno));
  }
  close(in);
}

bool file_exists(const char *path) {
  return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
  struct stat info;
  return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

const char *file_folder(const char *path) {
  return format("%.*s", (int)(strrchr(path, '/') - path), path);
}

struct strings file_list(const char *folder) {
  struct strings names = {0};
  DIR *stream = opendir(folder);
  if (stream == NULL) {
    return names;
  }
  for (struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
    if (!equals(entry->d_name, ".") && !equals(entry->d_name, "..")) {
      strings_add(&names, format("%s", entry->d_name));
    }
  }
  closedir(stream);
  strings_sort(names);
  return names;
}

struct strings file_glob(const char *pattern) {
  glob_t found = {0};
  struct strings paths = {0};
  glob(pattern, 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    strings_add(&paths, format("%s", found.gl_pathv[i]));
  }
  globfree(&found);
  return paths;
}

// Removes what it can of a folder's entries. A folder that is not empty is
// moved up into `top`, so that depth costs neither stack nor descriptors.
static void empty_into(int top, const char *name, unsigned *moved) {
  fchmodat(top, name, 0700, 0);
  int fd = openat(top, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR *stream = fd < 0 ? NULL : fdopendir(fd);
  if (stream == NULL) {
    return;
  }
  for (struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
    const char *inner = entry->d_name;
    if (!equals(inner, ".") && !equals(inner, "..") &&
        unlinkat(fd, inner, 0) != 0 && errno == EISDIR) {
      fchmodat(fd, inner, 0700, 0);
      while (renameat(fd, inner, top, format("%u", ++*moved)) != 0 &&
             (errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR)) {
      }
    }
  }
  closedir(stream);
}

void file_remove_tree(const char *path) {
  int top = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (top < 0) {
    return;
  }
  unsigned moved = 0;
  for (bool has_shrunk = true; has_shrunk && rmdir(path) != 0;) {
    has_shrunk = false;
    struct strings names = file_list(path);
    for (size_t i = 0; i < names.count; i++) {
      if (unlinkat(top, names.items[i], 0) == 0) {
        has_shrunk = true;
      } else if (errno == EISDIR) {
        empty_into(top, names.items[i], &moved);
        has_shrunk |= unlinkat(top, names.items[i], AT_REMOVEDIR) == 0;
      }
    }
  }
  close(top);
}

void file_remove_scratch(void) {
  if (scratch_owner == getpid()) {
    file_remove_tree(scratch);
    scratch_owner = 0;
  }
}

const char *file_scratch(void) {
  if (scratch_owner != getpid()) { // A fork does not share its parent's.
    scratch = format("build/scratch/XXXXXX");
    file_make_folders_of(scratch);
    if (mkdtemp(scratch) == NULL) {
      fail_grader("cannot make a folder in build/scratch: %s", strerror(errno));
    }
    scratch_owner = getpid();
    (void)atexit(file_remove_scratch);
  }
  return scratch;
}
