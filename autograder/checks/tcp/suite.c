// The contract in tcp.h, on one end of a pair of Unix sockets.
#include <stdlib.h>
#include <string.h>

#include "../peer.h"

enum { LARGE = 30000, ENOUGH_TURNS = 200 };

static size_t offered;

static void peer_sends(const char *bytes, size_t size) {
  ck_assert(send(peer, bytes, size, MSG_DONTWAIT) == (ssize_t)size);
}

static void expect_status(const char *call, int expected, int actual) {
  expect(actual == expected, "%s returned %d%s%s, and not %s.", call, actual,
         actual < 0 ? ", which is UV_" : "",
         actual < 0 ? status_name(actual) : "", status_name(expected));
}

static void start_reading(struct tcp *tcp) {
  expect_status("tcp_read()", 0, tcp_read(tcp));
}

static void on_done(void *name, int status) {
  note("done(%s,%s)", (const char *)name, status_name(status));
}

// Writes the pattern's next bytes in three parts, which are spoilt afterwards.
static void offer(struct tcp *tcp, char *name, size_t each, int expected) {
  static char bytes[3][LARGE];
  static uv_buf_t parts[3];
  for (size_t part = 0; part < 3; part++) {
    parts[part] = uv_buf_init(bytes[part], (unsigned)each);
    for (size_t i = 0; i < each; i++) {
      bytes[part][i] = pattern_at(offered++);
    }
  }
  int result = tcp_write(tcp, parts, 3, on_done, name);
  memset(bytes, 0, sizeof bytes);
  memset(parts, 0, sizeof parts);
  const char *names[] = {"TCP_SENT", "TCP_QUEUED", "a number above 1"};
  expect(result == expected, "Write %s returned %s, and not %s.", name,
         result < 0 ? status_name(result) : names[result > 1 ? 2 : result],
         expected < 0 ? status_name(expected) : names[expected]);
}

static void peer_takes_all(void) {
  size_t taken = 0;
  for (int i = 0; i < ENOUGH_TURNS; i++) {
    taken = peer_take(taken);
    turn();
  }
  expect(taken == offered, "The peer got %zu bytes of %zu.", taken, offered);
}

static bool peer_sees_the_end(void) {
  char byte = 0;
  return recv(peer, &byte, 1, MSG_DONTWAIT) == 0;
}

CONTRACT(closes_later) {
  story("Setup", "a connected socket");
  story("Call", "tcp_close(), then one turn of the loop");
  socket_close(peer_connect());
  note("returned");
  expect(peer_sees_the_end(), "The peer was still connected.");
  turn();
  expect_notes("returned closed");
}

CONTRACT(reads) {
  story("Setup", "the peer sends \"hello\", \"you\" and its end, a turn apart");
  story("Call", "tcp_read(), once");
  struct tcp *tcp = peer_connect();
  peer_sends("hello", 5);
  start_reading(tcp);
  note("returned");
  turn();
  peer_sends("you", 3);
  turn();
  shutdown(peer, SHUT_WR);
  turn();
  turn();
  expect_notes("returned push(hello) push(you) push_end");
}

CONTRACT(read_status) {
  story("Call", "tcp_read(), twice, on a connected socket");
  struct tcp *tcp = peer_connect();
  start_reading(tcp);
  expect_status("The second call", 0, tcp_read(tcp));
  story_restart();
  story("Call", "tcp_read(), on a socket that was never connected");
  expect_status("It", UV_ENOTCONN, tcp_read(socket_new(js_object(), true)));
}

CONTRACT(nothing_yet) {
  story("Setup", "the peer sends exactly TCP_READ_SIZE bytes; later, \"more\"");
  story("Call", "tcp_read(), once");
  static char bytes[TCP_READ_SIZE];
  start_reading(peer_connect());
  peer_sends(bytes, sizeof bytes);
  turn();
  peer_sends("more", 4);
  turn();
  expect_notes("push(65536 bytes) push(more)");
}

CONTRACT(read_fails) {
  story("Setup", "the peer closes, with bytes of ours unread: a reset");
  story("Call", "tcp_read()");
  struct tcp *tcp = peer_connect();
  int fd = -1;
  uv_fileno(&tcp->handle, &fd);
  ck_assert(send(fd, "x", 1, MSG_DONTWAIT) == 1);
  start_reading(tcp);
  close(peer);
  turn();
  expect_notes("fail(ECONNRESET)");
}

CONTRACT(stops_when_full) {
  story("Setup",
        "the peer sends \"one\", then \"two\"; the pushes return false");
  story("Call", "tcp_read(), three turns, and tcp_read() again");
  struct tcp *tcp = peer_connect();
  socket_of(tcp)->wants_bytes = false;
  start_reading(tcp);
  peer_sends("one", 3);
  turn();
  peer_sends("two", 3);
  turn();
  turn();
  note("tcp_read");
  start_reading(tcp);
  turn();
  expect_notes("push(one) tcp_read push(two)");
}

CONTRACT(writes_at_once) {
  story("Call", "write A: three parts of 5 bytes, for which there is room");
  offer(peer_connect(), "A", 5, TCP_SENT);
  size_t taken = peer_take(0);
  expect(taken == 15, "The peer had %zu bytes of 15 when it returned.", taken);
  turn();
  expect_notes("");
}

CONTRACT(queues_the_rest) {
  // With these sizes the kernel stops in the first, second and third part.
  const size_t sizes[] = {LARGE, 6000, 3500};
  for (size_t i = 0; i < 3; i++) {
    story_restart();
    story("Setup", "the kernel has room for about 8,000 bytes; the caller "
                   "reuses its memory after each write");
    story("Call",
          "write A, three parts of %zu bytes; write B, three of 5; "
          "then the peer reads",
          sizes[i]);
    struct tcp *tcp = peer_connect();
    offered = 0;
    offer(tcp, "A", sizes[i], TCP_QUEUED);
    offer(tcp, "B", 5, TCP_QUEUED);
    turn();
    note("peer-reads");
    peer_takes_all();
    expect_notes("peer-reads done(A,0) done(B,0)");
  }
}

CONTRACT(write_fails) {
  story("Call", "write A, to a peer that has closed");
  struct tcp *tcp = peer_connect();
  close(peer);
  offer(tcp, "A", 5, UV_EPIPE);
  turn();
  expect_notes("");

  story_restart();
  story("Call", "write B, which is queued; then the peer closes");
  offer(peer_connect(), "B", LARGE, TCP_QUEUED);
  close(peer);
  turn();
  expect_notes("done(B,EPIPE)");

  story_restart();
  story("Call", "write C, which is queued; then tcp_close()");
  tcp = peer_connect();
  offer(tcp, "C", LARGE, TCP_QUEUED);
  socket_close(tcp);
  turn();
  expect_notes("done(C,ECANCELED) closed");

  story_restart();
  story("Call", "write D, which is queued; a shutdown; and write E, which "
                "uv_write() refuses");
  static uv_shutdown_t request;
  tcp = peer_connect();
  offer(tcp, "D", LARGE, TCP_QUEUED);
  uv_shutdown(&request, &tcp->stream, NULL);
  offer(tcp, "E", 5, UV_EPIPE);
}

CONTRACT(half_closes) {
  story("Call", "tcp_read(); write A, which is queued; tcp_shutdown(). Then "
                "the peer reads, and sends \"bye\"");
  struct tcp *tcp = peer_connect();
  start_reading(tcp);
  offer(tcp, "A", LARGE, TCP_QUEUED);
  expect_status("tcp_shutdown()", 0, tcp_shutdown(tcp));
  peer_takes_all();
  expect(peer_sees_the_end(), "The peer was never told of the end.");
  (void)send(peer, "bye", 3, MSG_DONTWAIT);
  turn();
  expect_notes("done(A,0) finished push(bye)");

  story_restart();
  story("Call", "tcp_shutdown(), and tcp_close() straight after it");
  tcp = peer_connect();
  expect_status("tcp_shutdown()", 0, tcp_shutdown(tcp));
  socket_close(tcp);
  turn();
  expect_notes("finished closed");

  story_restart();
  story("Call", "tcp_shutdown(), on a socket that was never connected");
  expect_status("It", UV_ENOTCONN, tcp_shutdown(socket_new(js_object(), true)));
}
