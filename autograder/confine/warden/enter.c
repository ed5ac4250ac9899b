// Giving up everything that a confined program must not have.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/spawn.h"
#include "confine/landlock.h"
#include "confine/warden/warden.h"

enum { MOST_OPEN_FILES = 256, SPARE_TASKS = 4096 };

static const struct charge *current;

static void must(bool has_worked, const char *step) {
  if (!has_worked) {
    (void)snprintf(current->ledger->trouble, sizeof current->ledger->trouble,
                   "cannot %s (%s)", step, strerror(errno));
    _exit(EXIT_GRADER);
  }
}

static void limit(int resource, rlim_t most) {
  struct rlimit now;
  getrlimit(resource, &now);
  most = most < now.rlim_max ? most : now.rlim_max;
  must(setrlimit(resource, &(struct rlimit){most, most}) == 0, "set a limit");
}

// Memory is left to the census: AddressSanitizer maps terabytes. So are tasks,
// since the kernel counts all of a user's together; this is a backstop.
static void set_limits(void) {
  struct sysinfo machine = {0};
  sysinfo(&machine);
  limit(RLIMIT_NPROC, machine.procs + SPARE_TASKS);
  // A contract may make a file that is huge, but nearly all a hole.
  limit(RLIMIT_FSIZE, current->is_host ? RLIM_INFINITY : MOST_FILE_MIB << 20);
  limit(RLIMIT_NOFILE, MOST_OPEN_FILES);
  limit(RLIMIT_CORE, 1); // Unlike 0, this stops a dump to a pipe too.
}

static void keep_capabilities(uint32_t kept) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct sets[2] = {{kept, kept, kept}};
  must(syscall(SYS_capset, &header, sets) == 0, "drop capabilities");
}

static int hand_over(const char *path, const struct stat *info, int type,
                     struct FTW *walk) {
  return lchown(path, current->user, current->user);
}

// A host keeps one capability until its libraries are loaded (host/confined.c).
static void become_user(void) {
  uid_t user = current->user;
  must(nftw(".", hand_over, 16, FTW_PHYS | FTW_DEPTH) == 0,
       "give a folder to another user");
  must(prctl(PR_SET_KEEPCAPS, 1) == 0 && setgroups(0, NULL) == 0 &&
           setresgid(user, user, user) == 0 && setresuid(user, user, user) == 0,
       "become another user");
  keep_capabilities(current->is_host ? 1U << CAP_SYS_CHROOT : 0);
  must(!current->is_host || prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE,
                                  CAP_SYS_CHROOT, 0, 0) == 0,
       "keep the right to chroot");
}

// File by file, since a workbook may be installed under the same folder.
static void add_system_libraries(struct strings *readable) {
  static const char *const names[] = {
      "ld-*.so*",   "libc.so.*",       "libm.so.*",   "libdl.so.*",
      "librt.so.*", "libpthread.so.*", "libutil.so.*"};
  Dl_info libc;
  must(dladdr(dlsym(RTLD_NEXT, "getpid"), &libc) != 0, "find the C library");
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    const char *pattern =
        format("%s/%s", file_folder(libc.dli_fname), names[i]);
    strings_add_all(readable, file_glob(pattern).items);
  }
  strings_add(readable, "/etc/ld.so.cache");
}

static void open_as(int wanted, const char *path, int flags) {
  int fd = open(path, flags | O_CLOEXEC);
  must(fd >= 0 && dup2(fd, wanted) == wanted, format("open %s", path));
}

void enter(const struct charge *charge) {
  current = charge;
  must(setpgid(0, 0) == 0, "make a process group");
  open_as(STDIN_FILENO, "/dev/null", O_RDONLY);
  closefrom(SPAWN_MOST_FDS);
  if (charge->is_by_user) {
    open_as(TOOLCHAIN_FD, "build/toolchain", O_PATH);
  }
  must(chdir(charge->folder) == 0, "enter the jail");
  set_limits();
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "give up privileges");
  if (charge->is_by_user) {
    become_user();
  } else {
    struct strings readable = charge->readable;
    add_system_libraries(&readable);
    must(landlock_enter(".", readable), "enter Landlock");
    keep_capabilities(0);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  errno = -filter_install(charge->is_by_user || landlock_scopes_signals());
  must(errno == 0, "install a seccomp filter");
  execve(charge->argv[0], charge->argv, (char **)charge->variables.items);
  must(false, format("start %s", charge->argv[0]));
  abort();
}
