// Choosing how untrusted code is confined. book/manual/confinement.md says what
// holds, and what does not.
#pragma once

#include "course/assignment.h"

enum confinement {
  CONFINE_NOT,
  CONFINE_BY_LANDLOCK, // Landlock and seccomp, as any user.
  CONFINE_BY_USER,     // Another user, chroot and seccomp: root only.
};

// From now on this process and its forks confine the compiler and the hosts.
// `is_alone` says that there is one submission. If no way will do, this is the
// grader's failure, and says why.
void confine_begin(const struct assignment *assignment, bool is_alone);

enum confinement confine_way(void);
