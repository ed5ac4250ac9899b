// Counting what a process group uses. This runs fifty times a second for as
// long as a jail lasts, so it keeps nothing that it allocates.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "confine/warden/warden.h"

// The text of a file in /proc, good until the next call. "" if it has gone.
static const char *read_proc(pid_t pid, pid_t task, const char *name) {
  static char text[4096];
  char path[64];
  if (task == 0) {
    (void)snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
  } else {
    (void)snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, task, name);
  }
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t size = fd < 0 ? 0 : read(fd, text, sizeof text - 1);
  if (fd >= 0) {
    close(fd);
  }
  text[size < 0 ? 0 : size] = '\0';
  return text;
}

// A key starts with a newline, which a process cannot put in its name.
static long figure(const char *text, const char *key) {
  const char *at = strstr(text, key);
  return at == NULL ? 0 : strtol(at + strlen(key), NULL, 10);
}

// Its own time and that of the children it has waited for: fields 14 to 17.
static long cpu_ticks(pid_t pid) {
  const char *at = strrchr(read_proc(pid, 0, "stat"), ')');
  long ticks = 0;
  for (int field = 3; field <= 17 && at != NULL; field++) {
    at = strchr(at + 1, ' ');
    ticks += field >= 14 && at != NULL ? strtol(at, NULL, 10) : 0;
  }
  return ticks;
}

// The next entry that is a number, or 0.
static pid_t next_id(DIR *folder) {
  for (struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
    pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
    if (id > 0) {
      return id;
    }
  }
  if (folder != NULL) {
    closedir(folder);
  }
  return 0;
}

// Every thread is asked, since a first thread that has exited shows no memory.
static void count_process(struct census *census, pid_t pid) {
  char path[64];
  (void)snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *tasks = opendir(path);
  long memory_kib = 0;
  for (pid_t task = 0; (task = next_id(tasks)) != 0;) {
    if (++census->tasks > MOST_TASKS) {
      closedir(tasks);
      return;
    }
    const char *status = read_proc(pid, task, "status");
    long kib = figure(status, "\nRssAnon:") + figure(status, "\nRssShmem:") +
               figure(status, "\nVmPTE:") + figure(status, "\nVmSwap:");
    memory_kib = kib > memory_kib ? kib : memory_kib;
    census->is_awake |=
        strstr(status, "\nState:\tR") || strstr(status, "\nState:\tD");
  }
  census->memory_kib += memory_kib;
  census->cpu_ticks += cpu_ticks(pid);
  // This also sees files that are open but have no name.
  const char *io = read_proc(pid, 0, "io");
  long by_calls = figure(io, "\nwchar:");
  long by_pages = figure(io, "\nwrite_bytes:");
  census->written_bytes += by_calls > by_pages ? by_calls : by_pages;
}

struct census census_take(pid_t group) {
  struct census census = {0};
  DIR *processes = opendir("/proc");
  for (pid_t pid = 0; (pid = next_id(processes)) != 0;) {
    if (census.tasks <= MOST_TASKS && getpgid(pid) == group) {
      count_process(&census, pid);
    }
  }
  // The children of a fork bomb count each other's pages again.
  census.memory_kib = census.tasks > MOST_TASKS ? 0 : census.memory_kib;
  return census;
}

static long folder_bytes;
static long folder_entries;

// What cannot be looked into might hold anything.
static int count_entry(const char *path, const struct stat *info, int type,
                       struct FTW *walk) {
  enum { MOST_DEPTH = 64 };
  if (type == FTW_DNR || type == FTW_NS) {
    return errno != ENOENT;
  }
  folder_bytes += info->st_blocks * S_BLKSIZE;
  return folder_bytes > MOST_FOLDER_MIB << 20 ||
         ++folder_entries > MOST_FOLDER_ENTRIES || walk->level > MOST_DEPTH;
}

bool census_is_overfull(const char *folder) {
  struct stat output = {0};
  fstat(STDERR_FILENO, &output);
  folder_bytes = output.st_blocks * S_BLKSIZE;
  folder_entries = 0;
  return nftw(folder, count_entry, 16, FTW_PHYS) > 0;
}
