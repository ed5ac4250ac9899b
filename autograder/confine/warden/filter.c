// The system calls that a confined program may make. Any other fails as if the
// kernel did not have it, but for a few that can only be an attack: those end
// the process, so that the student is told.
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include "confine/warden/warden.h"

// There is no bind or connect: host/confined.c does without them. Nor is there
// chmod, chown, utime or truncate, which Landlock does not always guard.
static const char harmless[] =
    "read readv pread64 preadv write writev pwrite64 pwritev lseek close dup "
    "dup2 dup3 pipe pipe2 ftruncate fsync fdatasync stat lstat fstat "
    "newfstatat statx access faccessat faccessat2 readlink readlinkat "
    "getdents64 getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename "
    "renameat renameat2 symlink symlinkat umask brk munmap mremap mprotect "
    "madvise futex rseq set_robust_list set_tid_address arch_prctl fork vfork "
    "execve wait4 waitid exit exit_group sched_yield sched_getaffinity "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall "
    "setitimer clock_gettime clock_getres gettimeofday time times nanosleep "
    "clock_nanosleep pause poll ppoll select pselect6 epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait eventfd2 sendto recvfrom sendmsg recvmsg shutdown "
    "getsockname getpeername getsockopt setsockopt getpid getppid gettid "
    "getuid geteuid getgid getegid getrlimit getrusage getrandom sysinfo uname "
    "chroot capset";

static const char hostile[] =
    "kill tkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal ptrace "
    "process_vm_readv process_vm_writev setsid setpgid unshare setns mount";

struct filter {
  scmp_filter_ctx context;
  int error;
};

// A call that this processor lacks is left out.
static void add(struct filter *filter, uint32_t action, const char *name,
                unsigned count, const struct scmp_arg_cmp *conditions) {
  int call = seccomp_syscall_resolve_name(name);
  if (call >= 0 && filter->error == 0) {
    filter->error = seccomp_rule_add_array(filter->context, action, call, count,
                                           conditions);
  }
}

static void add_all(struct filter *filter, uint32_t action, const char *names) {
  for (char *rest = format("%s", names); rest != NULL;) {
    add(filter, action, strsep(&rest, " "), 0, NULL);
  }
}

// Allows the call if those bits of that argument have that value.
static void allow_if(struct filter *filter, const char *name, unsigned argument,
                     uint32_t bits, uint32_t value) {
  add(filter, SCMP_ACT_ALLOW, name, 1,
      &SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, bits, value));
}

// What is left out of these could signal a process or type at a terminal.
static void allow_requests(struct filter *filter) {
  static const struct {
    const char *name;
    unsigned argument;
    uint32_t value;
  } requests[] = {
      {"fcntl", 1, F_DUPFD},     {"fcntl", 1, F_DUPFD_CLOEXEC},
      {"fcntl", 1, F_GETFD},     {"fcntl", 1, F_SETFD},
      {"fcntl", 1, F_GETFL},     {"fcntl", 1, F_SETFL},
      {"ioctl", 1, FIONBIO},     {"ioctl", 1, FIONREAD},
      {"ioctl", 1, FIOCLEX},     {"ioctl", 1, TCGETS},
      {"prctl", 0, PR_SET_NAME}, {"prctl", 0, PR_SET_PDEATHSIG},
      {"prlimit64", 0, 0},
  };
  for (size_t i = 0; i < COUNT_OF(requests); i++) {
    allow_if(filter, requests[i].name, requests[i].argument, UINT32_MAX,
             requests[i].value);
  }
}

// Before its third version, Landlock let a file that is only read be emptied.
static void allow_open(struct filter *filter, const char *name,
                       unsigned flags) {
  allow_if(filter, name, flags, O_TRUNC, 0);
  allow_if(filter, name, flags, O_ACCMODE, O_WRONLY);
  allow_if(filter, name, flags, O_ACCMODE, O_RDWR);
}

// A datagram socket could send to an address without connecting.
static void allow_unix_streams(struct filter *filter, const char *name) {
  add(filter, SCMP_ACT_ALLOW, name, 2,
      (struct scmp_arg_cmp[]){SCMP_A0(SCMP_CMP_EQ, AF_UNIX),
                              SCMP_A1(SCMP_CMP_MASKED_EQ, 0xF, SOCK_STREAM)});
  add(filter, SCMP_ACT_KILL_PROCESS, name, 1, &SCMP_A0(SCMP_CMP_NE, AF_UNIX));
}

int filter_install(bool may_signal) {
  struct filter filter = {seccomp_init(SCMP_ACT_ERRNO(ENOSYS))};
  if (filter.context == NULL) {
    return -ENOSYS;
  }
  seccomp_attr_set(filter.context, SCMP_FLTATR_ACT_BADARCH,
                   SCMP_ACT_KILL_PROCESS);
  add_all(&filter, SCMP_ACT_ALLOW, harmless);
  add_all(&filter, SCMP_ACT_KILL_PROCESS, hostile);
  // abort() needs this. Where it could reach outsiders, abort() is a plain
  // crash.
  add_all(&filter, may_signal ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(EPERM),
          "tgkill");
  allow_requests(&filter);
  allow_open(&filter, "open", 1);
  allow_open(&filter, "openat", 2);
  allow_unix_streams(&filter, "socket");
  allow_unix_streams(&filter, "socketpair");
  allow_if(&filter, "clone", 0,
           CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
               CLONE_PARENT,
           0);
  // Memory that is both shared and anonymous could be hidden from the census.
  // The host needs one page of it.
  allow_if(&filter, "mmap", 3, MAP_SHARED, 0);
  allow_if(&filter, "mmap", 3, MAP_ANONYMOUS, 0);
  add(&filter, SCMP_ACT_ALLOW, "mmap", 1, &SCMP_A1(SCMP_CMP_LE, 4096));
  return filter.error != 0 ? filter.error : seccomp_load(filter.context);
}
