// without CALL[,CALL...] PROGRAM [ARGUMENTS]: runs a program as a container
// would that denies those system calls.
#include <errno.h>
#include <seccomp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char *argv[]) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  for (char *rest = argv[1]; rest != NULL;) {
    int call = seccomp_syscall_resolve_name(strsep(&rest, ","));
    if (seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), call, 0) != 0) {
      return 1;
    }
  }
  if (seccomp_load(filter) == 0) {
    execv(argv[2], argv + 2);
  }
  perror(argv[2]);
  return 1;
}
