#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

// region: main
int main(void) {
  int ends[2];
  char bytes[16];
  struct epoll_event event = {.events = EPOLLIN};
  int watcher = epoll_create1(0);
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends);
  epoll_ctl(watcher, EPOLL_CTL_ADD, ends[0], &event);

  if (read(ends[0], bytes, sizeof bytes) < 0) {
    printf("read: %s\n", strerror(errno));
  }
  printf("ready: %d\n", epoll_wait(watcher, &event, 1, 0));
  printf("the peer sends %zd bytes\n", write(ends[1], "hello", 5));
  printf("ready: %d\n", epoll_wait(watcher, &event, 1, 0));
  printf("read: %zd bytes\n", read(ends[0], bytes, sizeof bytes));

  int file = open("Makefile", O_RDONLY);
  if (epoll_ctl(watcher, EPOLL_CTL_ADD, file, &event) < 0) {
    printf("watch a file: %s\n", strerror(errno));
  }
}
// endregion: main
