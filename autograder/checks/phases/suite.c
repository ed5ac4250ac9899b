// The contract in phases.h, called from C.
#include <limits.h>

#include "host/contract.h"
#include "phases.h"

static struct mini_loop loop;
static struct mini_handle handles[3];
static size_t handles_used;
static struct mini_request request;

static void begin(const char *setup) {
  story_restart();
  story("Setup", "%s", setup);
  mini_init(&loop);
  handles_used = 0;
  request = (struct mini_request){0};
}

static void note_call(struct mini_handle *handle) {
  note("callback");
}

static struct mini_handle *start(enum mini_kind kind, int64_t due_in_ms) {
  struct mini_handle *handle = &handles[handles_used++];
  *handle = (struct mini_handle){.kind = kind,
                                 .callback = note_call,
                                 .due_ms = mini_now_ms() + (uint64_t)due_in_ms};
  mini_start(&loop, handle);
  return handle;
}

static void expect_alive(bool expected) {
  story("Call", "phases_is_alive()");
  bool actual = phases_is_alive(&loop);
  expect(actual == expected, "It returned %s.", actual ? "true" : "false");
}

static void expect_timeout(int expected) {
  story("Call", "phases_timeout_ms()");
  int actual = phases_timeout_ms(&loop);
  expect(actual == expected, "It returned %d, not %d.", actual, expected);
}

CONTRACT(alive) {
  begin("an empty loop");
  expect_alive(false);
  begin("an active, referenced check handle");
  start(MINI_CHECK, 0);
  expect_alive(true);
  begin("an idle handle and a timer, both active but unreferenced");
  mini_unref(&loop, start(MINI_IDLE, 0));
  mini_unref(&loop, start(MINI_TIMER, 5));
  expect_alive(false);
  begin("nothing but a pending request");
  mini_defer(&loop, &request);
  expect_alive(true);
  begin("nothing but a closing handle");
  mini_close(&loop, start(MINI_CHECK, 0), note_call);
  expect_alive(true);
}

CONTRACT(sleeps_until_timer) {
  begin("timers that are due in 70 ms and in 30 ms");
  start(MINI_TIMER, 70);
  start(MINI_TIMER, 30);
  expect_timeout(30);
  begin("a prepare handle and a check handle, and no timer");
  start(MINI_PREPARE, 0);
  start(MINI_CHECK, 0);
  expect_timeout(-1);
  begin("a check handle, and an unreferenced timer that is due in 1 ms");
  start(MINI_CHECK, 0);
  mini_unref(&loop, start(MINI_TIMER, 1));
  expect_timeout(1);
  begin("a timer that was due 5 ms ago");
  start(MINI_TIMER, -5);
  expect_timeout(0);
  begin("a timer that is due in 30 days, which is over INT_MAX ms");
  start(MINI_TIMER, 30LL * 24 * 60 * 60 * 1000);
  expect_timeout(INT_MAX);
}

CONTRACT(stays_awake) {
  begin("a timer that is due in 30 ms, and an unreferenced idle handle");
  start(MINI_TIMER, 30);
  mini_unref(&loop, start(MINI_IDLE, 0));
  expect_timeout(0);
  begin("a timer that is due in 30 ms, and a pending request");
  start(MINI_TIMER, 30);
  mini_defer(&loop, &request);
  expect_timeout(0);
  begin("a timer that is due in 30 ms, and a closing handle");
  start(MINI_TIMER, 30);
  mini_close(&loop, start(MINI_CHECK, 0), note_call);
  expect_timeout(0);
  begin("nothing but an unreferenced timer that is due in 30 ms");
  mini_unref(&loop, start(MINI_TIMER, 30));
  expect_timeout(0);
  begin("a timer that is due in 30 ms, and an idle handle that has stopped");
  start(MINI_TIMER, 30);
  mini_stop(&loop, start(MINI_IDLE, 0));
  expect_timeout(30);
}

static void note_and_stop(struct mini_handle *handle) {
  note("%s", handle->kind == MINI_TIMER ? "timer" : "check");
  mini_stop(&loop, handle);
}

static struct mini_handle *start_noting(enum mini_kind kind) {
  struct mini_handle *handle = start(kind, 0);
  handle->callback = note_and_stop;
  return handle;
}

CONTRACT(first_and_last) {
  begin("a timer that is due now and a check handle, both unreferenced");
  mini_unref(&loop, start_noting(MINI_TIMER));
  mini_unref(&loop, start_noting(MINI_CHECK));
  story("Call", "phases_run()");
  phases_run(&loop);
  expect_notes("");
  for (int run = 0; run < 2; run++) {
    begin("a timer that is due now, and an unreferenced check handle");
    start_noting(MINI_TIMER);
    mini_unref(&loop, start_noting(MINI_CHECK));
    story("Call", "phases_run()%s", run > 0 ? ", on a second loop" : "");
    phases_run(&loop);
    expect_notes("timer check");
  }
}

static void note_closed(struct mini_handle *handle) {
  for (struct mini_handle *h = loop.closing; h != NULL; h = h->next_closing) {
    expect(h != handle, "The handle was still on loop->closing when its close "
                        "callback ran.");
  }
  note("closed");
}

CONTRACT(closed_is_gone) {
  begin("nothing but a closing handle");
  mini_close(&loop, start(MINI_CHECK, 0), note_closed);
  story("Call", "phases_run()");
  phases_run(&loop);
  expect_notes("closed");
}
