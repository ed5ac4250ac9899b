// The contract in capstone.h, from a temporary file to a Unix socket.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

#include "../peer.h"
#include "capstone.h"
#include "js_engine.h"
#include "sim/sim.h"

enum { CHUNK = CAPSTONE_CHUNK, TURNS = 40, ANY = 0 };
static const uint64_t no_limit = 1ULL << 52;

static struct tcp *client;
static int file;
static int spare; // The same file, for the test's own use.
static size_t taken;
static unsigned jobs_before;
static bool is_wanted;
static void (*after_first_ask)(void);

// Puts the pattern's bytes, `from` up to `to`, at `base` + `from` in the file.
static void fill(int64_t base, size_t from, size_t to) {
  static char bytes[4 * CHUNK];
  for (size_t i = from; i < to; i++) {
    bytes[i] = pattern_at(i);
  }
  ck_assert(pwrite(spare, bytes + from, to - from, base + (int64_t)from) >= 0);
}

static js_value on_event(const js_args *args) {
  const char *names[] = {"SENT", "CALLED_OFF", "READ_FAILED", "WRITE_FAILED"};
  int outcome = (int)js_to_number(js_arg(args, 0));
  int value = (int)js_to_number(js_arg(args, 1));
  if (outcome < 0) {
    note("client(%d)", value);
    if (after_first_ask != NULL) {
      after_first_ask();
      after_first_ask = NULL;
    }
    return js_boolean(is_wanted);
  }
  expect(fcntl(file, F_GETFD) < 0,
         "The file was still open when capstone_finish() was called.");
  note("finish(%s,%s)", outcome < 4 ? names[outcome] : "?", status_name(value));
  return js_undefined();
}

// Not in memory, which a confined host is refused.
static int nameless_file(void) {
  const char *folder = getenv("TMPDIR");
  char path[4096];
  (void)snprintf(path, sizeof path, "%s/capstone-XXXXXX",
                 folder != NULL ? folder : "/tmp");
  int fd = mkstemp(path);
  ck_assert(fd >= 0 && unlink(path) == 0);
  return fd;
}

static void set_up(const char *setup, size_t size) {
  story_restart();
  story("Setup", "%s", setup);
  story("Call", "capstone_send(); client(N) is capstone_client() for N bytes");
  client = peer_connect();
  spare = nameless_file();
  file = dup(spare);
  fill(0, 0, size);
  taken = 0;
  is_wanted = true;
}

static void start(int64_t offset, uint64_t length) {
  jobs_before = sim_jobs_submitted();
  capstone_send(uv_default_loop(), file, offset, length,
                capstone_task(js_function("test", on_event), client->task.id));
}

// One turn, in which a job that is under way finishes.
static void advance(void) {
  uv_run(uv_default_loop(),
         sim_jobs_outstanding() > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
}

static void run(bool does_peer_read) {
  for (int i = 0; i < TURNS; i++) {
    advance();
    size_t before = taken;
    taken = does_peer_read ? peer_take(taken) : taken;
    i = taken > before ? 0 : i;
  }
}

// `reads` leaves out the close, which is a job too.
static void expect_end(const char *notes, size_t bytes, unsigned reads) {
  expect_notes(notes);
  expect(taken == bytes, "The client got %zu bytes, and not %zu.", taken,
         bytes);
  unsigned jobs = sim_jobs_submitted() - jobs_before;
  expect(reads == ANY || jobs == reads + 1,
         "The pool was given %u jobs. This takes %u to read, and 1 to close.",
         jobs, reads);
}

CONTRACT(sends_a_file) {
  set_up("a file of 100 bytes, and a length of far more", 100);
  start(0, no_limit);
  run(true);
  expect_end("client(100) finish(SENT,0)", 100, ANY);
  expect(uv_is_writable(&client->stream) && !uv_is_closing(&client->handle),
         "The socket was shut down or closed.");

  set_up("an empty file", 0);
  start(0, no_limit);
  run(true);
  expect_end("finish(SENT,0)", 0, 1);
}

CONTRACT(chunk_by_chunk) {
  set_up("a file of two chunks and 5 bytes", (2 * CHUNK) + 5);
  start(0, no_limit);
  run(true);
  expect_end("client(65536) client(65536) client(5) finish(SENT,0)",
             (2 * CHUNK) + 5, ANY);
}

CONTRACT(sends_a_range) {
  set_up("a file of 100 bytes, and a length of 10", 100);
  start(0, 10);
  run(true);
  expect_end("client(10) finish(SENT,0)", 10, 1);

  set_up("a large file; an offset of 5 MiB, and a length of a chunk and 7", 0);
  fill(5 << 20, 0, (size_t)2 * CHUNK);
  start(5 << 20, CHUNK + 7);
  run(true);
  expect_end("client(65536) client(7) finish(SENT,0)", CHUNK + 7, 2);

  // In 32 bits this offset is 0. A confined host may not write that far.
  set_up("a file of 100 bytes, and an offset of 4 GiB", 100);
  start(4LL << 30, 10);
  run(true);
  expect_end("finish(SENT,0)", 0, 1);
}

static void grow(void) {
  fill(0, 100, 150);
}

CONTRACT(short_reads) {
  set_up("a file of 100 bytes, which gains 50 after the first read", 100);
  after_first_ask = grow;
  start(0, 120);
  run(true);
  expect_end("client(100) client(20) finish(SENT,0)", 120, 2);
}

CONTRACT(waits_for_the_client) {
  set_up("a length of two chunks; at first the client does not read",
         (size_t)2 * CHUNK);
  start(0, (size_t)2 * CHUNK);
  run(false);
  unsigned jobs = sim_jobs_submitted() - jobs_before;
  expect(jobs == 1,
         "The pool had been given %u jobs while the first chunk was still "
         "waiting to go.",
         jobs);
  run(true);
  expect_end("client(65536) client(65536) finish(SENT,0)", (size_t)2 * CHUNK,
             2);
}

CONTRACT(read_fails) {
  set_up("the descriptor is a folder's, so the read fails", 0);
  close(file);
  file = open(".", O_RDONLY);
  start(0, no_limit);
  run(true);
  expect_end("finish(READ_FAILED,EISDIR)", 0, 1);
}

CONTRACT(write_fails) {
  set_up("the client has hung up before the first write", 100);
  close(peer);
  start(0, 100);
  run(false);
  expect_end("client(100) finish(WRITE_FAILED,EPIPE)", 0, 1);

  set_up("the client hangs up while a write is queued", (size_t)2 * CHUNK);
  start(0, no_limit);
  run(false);
  close(peer);
  run(false);
  expect_end("client(65536) finish(WRITE_FAILED,EPIPE)", 0, 1);

  set_up("the program destroys the socket while a write is queued", CHUNK);
  start(0, CHUNK);
  run(false);
  socket_close(client);
  run(false);
  expect_end("client(65536) closed finish(WRITE_FAILED,ECANCELED)", 0, 1);
}

CONTRACT(client_vanishes) {
  set_up("the program destroys the socket during the second read", 100);
  after_first_ask = grow;
  start(0, no_limit);
  for (int i = 0; i < TURNS && taken == 0; i++) {
    advance();
    taken = peer_take(0);
  }
  socket_close(client);
  run(false);
  expect_end("client(100) closed finish(CALLED_OFF,0)", 100, 2);

  set_up("the program takes its stream back during the first read", 100);
  is_wanted = false;
  start(0, no_limit);
  run(true);
  expect_end("client(100) finish(CALLED_OFF,0)", 0, 1);
}
