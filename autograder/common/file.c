#include "common/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

static void make_folders_of(const char *path) {
  for (const char *slash = strchr(path + 1, '/'); slash != NULL;
       slash = strchr(slash + 1, '/')) {
    mkdir(format("%.*s", (int)(slash - path), path), 0777);
  }
}

void file_write(const char *path, const char *text) {
  make_folders_of(path);
  const char *draft = format("%s.%d.part", path, gettid());
  FILE *file = fopen(draft, "we");
  if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0 ||
      rename(draft, path) != 0) {
    fail_grader("cannot write %s: %s", path, strerror(errno));
  }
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

static int remove_entry(const char *path, const struct stat *info, int type,
                        struct FTW *walk) {
  (void)remove(path);
  return 0;
}

void file_remove_scratch(void) {
  if (scratch_owner == getpid()) {
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    scratch_owner = 0;
  }
}

const char *file_scratch(void) {
  if (scratch_owner != getpid()) { // A fork does not share its parent's.
    scratch = format("build/scratch/XXXXXX");
    make_folders_of(scratch);
    if (mkdtemp(scratch) == NULL) {
      fail_grader("cannot make a folder in build/scratch: %s", strerror(errno));
    }
    scratch_owner = getpid();
    (void)atexit(file_remove_scratch);
  }
  return scratch;
}
