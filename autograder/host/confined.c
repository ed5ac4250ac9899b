// What a host does differently in a jail (confine/jail.h).
//
// It may not bind or connect, since on most kernels nothing else would keep it
// from the user's own Unix sockets. So a listener here is one end of a socket
// pair, and connecting sends it one end of another.
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include "confine/ledger.h"

enum { MOST_LISTENERS = 64 };

static bool is_confined;
static struct listener {
  struct sockaddr_un address;
  int door; // The end to send connections into.
} listeners[MOST_LISTENERS];
static size_t listener_count;

static void shut_in(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[2] = {0};
  if (close(TOOLCHAIN_FD) != 0 || chroot(".") != 0 || chdir("/") != 0 ||
      syscall(SYS_capset, &header, none) != 0) {
    perror("cannot confine the host");
    _exit(1);
  }
}

// Every library is loaded by now, and no constructor has run.
static void settle_in(int argc, char *argv[], char *variables[]) {
  for (; *variables != NULL; variables++) {
    is_confined |= strcmp(*variables, "LOOPBOOK_CONFINED=landlock") == 0;
    if (strcmp(*variables, "LOOPBOOK_CONFINED=chroot") == 0) {
      shut_in();
      is_confined = true;
    }
  }
}

__attribute__((used, section(".preinit_array"))) static void (*const first)(
    int, char *[], char *[]) = settle_in;

// Makes `fd` one end of a new pair, and returns the other.
static int pair_up(int fd) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    return -1;
  }
  fcntl(ends[0], F_SETFL, fcntl(fd, F_GETFL));
  dup3(ends[0], fd, O_CLOEXEC);
  close(ends[0]);
  return ends[1];
}

static struct sockaddr_un name_of(const void *address, socklen_t size) {
  struct sockaddr_un name = {0};
  memcpy(&name, address, size < sizeof name ? size : sizeof name);
  return name;
}

// One byte, with one descriptor.
struct parcel {
  char byte;
  struct iovec body;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
  struct msghdr message;
};

static struct cmsghdr *wrap(struct parcel *parcel) {
  *parcel =
      (struct parcel){.body = {&parcel->byte, 1},
                      .message = {.msg_iov = &parcel->body,
                                  .msg_iovlen = 1,
                                  .msg_control = parcel->control,
                                  .msg_controllen = sizeof parcel->control}};
  struct cmsghdr *header = (struct cmsghdr *)parcel->control;
  *header = (struct cmsghdr){CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
  return header;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int bind(int fd, __CONST_SOCKADDR_ARG address, socklen_t size) {
  if (!is_confined || listener_count == MOST_LISTENERS) {
    return (int)syscall(SYS_bind, fd, address.__sockaddr__, size);
  }
  listeners[listener_count] =
      (struct listener){name_of(address.__sockaddr__, size), pair_up(fd)};
  return listeners[listener_count++].door < 0 ? -1 : 0;
}

int listen(int fd, int backlog) {
  return is_confined ? 0 : (int)syscall(SYS_listen, fd, backlog);
}

int connect(int fd, __CONST_SOCKADDR_ARG address, socklen_t size) {
  if (!is_confined) {
    return (int)syscall(SYS_connect, fd, address.__sockaddr__, size);
  }
  struct sockaddr_un name = name_of(address.__sockaddr__, size);
  size_t i = listener_count;
  while (i > 0 && memcmp(&listeners[i - 1].address, &name, sizeof name) != 0) {
    i--;
  }
  if (i == 0) {
    errno = name.sun_path[0] == '\0' ? ECONNREFUSED : ENOENT;
    return -1;
  }
  int other = pair_up(fd);
  struct parcel parcel;
  memcpy(CMSG_DATA(wrap(&parcel)), &other, sizeof other);
  bool is_sent = sendmsg(listeners[i - 1].door, &parcel.message,
                         MSG_NOSIGNAL | MSG_DONTWAIT) == 1;
  close(other);
  errno = ECONNREFUSED;
  return is_sent ? 0 : -1;
}

int accept4(int fd, __SOCKADDR_ARG address, socklen_t *size, int flags) {
  if (!is_confined) {
    return (int)syscall(SYS_accept4, fd, address.__sockaddr__, size, flags);
  }
  struct parcel parcel;
  struct cmsghdr *header = wrap(&parcel);
  if (recvmsg(fd, &parcel.message, MSG_CMSG_CLOEXEC) != 1) {
    return -1;
  }
  int connection = 0;
  memcpy(&connection, CMSG_DATA(header), sizeof connection);
  fcntl(connection, F_SETFL, flags & SOCK_NONBLOCK);
  return connection;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
