#include "confine/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// The toolchain's kernel headers are older than most of this. The numbers are
// the same on every processor.
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SIGNAL = 2 };
enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_DIR = 1 << 3,
  FIRST_RIGHTS = (1 << 13) - 1,
  REFER = 1 << 13,    // Since version 2.
  TRUNCATE = 1 << 14, // Since version 3.
};

int landlock_version(void) {
  return (int)syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

bool landlock_scopes_signals(void) {
  return landlock_version() >= 6;
}

static bool grant(int ruleset, const char *path, uint64_t rights) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t fd;
  } rule = {rights, open(path, O_PATH | O_CLOEXEC)};
  struct stat info;
  if (rule.fd < 0 || fstat(rule.fd, &info) != 0) {
    return errno == ENOENT;
  }
  rule.rights &= S_ISDIR(info.st_mode) ? rights : ~(uint64_t)READ_DIR;
  bool is_added = syscall(ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0) == 0;
  close(rule.fd);
  return is_added;
}

bool landlock_enter(const char *home, struct strings readable) {
  int version = landlock_version();
  uint64_t all =
      FIRST_RIGHTS | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
  // Rights to files, rights to the network, and scopes.
  uint64_t handled[] = {all, 0, landlock_scopes_signals() ? SCOPE_SIGNAL : 0};
  int ruleset = (int)syscall(CREATE_RULESET, handled, sizeof handled, 0);
  bool is_well = ruleset >= 0 && grant(ruleset, home, all & ~EXECUTE) &&
                 grant(ruleset, "/dev/null", READ_FILE | WRITE_FILE);
  for (size_t i = 0; i < readable.count && is_well; i++) {
    is_well = grant(ruleset, readable.items[i], EXECUTE | READ_FILE | READ_DIR);
  }
  return is_well && syscall(RESTRICT_SELF, ruleset, 0) == 0;
}
