// The contract in timer_lists.h, called from C. An answer may move its lists
// about, so no pointer to one is kept across a call.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "host/contract.h"
#include "timer_lists.h"

enum { A, B, C, D, E };
enum { MANY = 300 };

static struct timer timers[MANY];

static char name_of(const struct timer *timer) {
  return (char)('A' + (timer - timers));
}

static void add_quietly(int which, uint64_t duration_ms, uint64_t start_ms) {
  timers[which].duration_ms = duration_ms;
  timers[which].start_ms = start_ms;
  timer_lists_add(&timers[which]);
}

static void add(int which, uint64_t duration_ms, uint64_t start_ms) {
  story("Call", "add %c, a %" PRIu64 " ms timer started at %" PRIu64,
        name_of(&timers[which]), duration_ms, start_ms);
  add_quietly(which, duration_ms, start_ms);
}

static void take_out(int which) {
  story("Call", "remove %c", name_of(&timers[which]));
  timer_lists_remove(&timers[which]);
}

static void prune(uint64_t duration_ms) {
  story("Call", "timer_lists_prune(%" PRIu64 ")", duration_ms);
  timer_lists_prune(duration_ms);
}

static void expect_due(uint64_t now_ms, const struct timer *expected) {
  story("Call", "timer_lists_due(%" PRIu64 ")", now_ms);
  const struct timer *got = timer_lists_due(now_ms);
  if (got == expected) {
    return;
  }
  expect(got != NULL, "It returned NULL, but %c is due.", name_of(expected));
  expect(expected != NULL, "It returned %c, and should have returned NULL.",
         name_of(got));
  ck_abort_msg("It returned %c, but %c is first in the front list.",
               name_of(got), name_of(expected));
}

static void describe(const struct timer_list *list, char *text, size_t size) {
  int used = snprintf(text, size, "%" PRIu64 " ms list, expiry %" PRIu64 ":",
                      list->duration_ms, list->expiry_ms);
  const struct link *ends = &list->timers.ends;
  expect(ends->next != NULL, "The front list's queue was never initialised.");
  struct link *link = ends->next;
  for (int i = A; i <= D && link != ends && link != NULL; i++) {
    used += snprintf(text + used, size - (size_t)used, " %c",
                     name_of(timer_of(link)));
    link = link->next;
  }
}

// Returns the front list's id.
static uint64_t expect_front(const char *expected) {
  const struct timer_list *list = timer_lists_front();
  char got[128] = "no list";
  if (list != NULL) {
    describe(list, got, sizeof got);
  }
  if (strcmp(expected, got) != 0) {
    story("Call", "timer_lists_front()");
    expect_text(expected, got);
  }
  return list == NULL ? 0 : list->id;
}

CONTRACT(first_list) {
  expect_front("no list");
  add(A, 10, 100);
  expect_front("10 ms list, expiry 110: A");
}

CONTRACT(shared_list) {
  add(A, 10, 100);
  uint64_t id = expect_front("10 ms list, expiry 110: A");
  add(B, 10, 103);
  add(C, 10, 101);
  expect(expect_front("10 ms list, expiry 110: A B C") == id,
         "The list's id changed when B and C joined it.");
  take_out(A);
  take_out(B);
  take_out(C);
  add(D, 10, 105);
  expect(expect_front("10 ms list, expiry 110: D") == id,
         "The list was empty but still there, and D changed its id.");
}

CONTRACT(added_again) {
  add(A, 10, 100);
  add(B, 10, 100);
  add(A, 10, 104);
  expect_front("10 ms list, expiry 110: B A");
  add(A, 10, 105);
  expect_front("10 ms list, expiry 110: B A");
}

CONTRACT(earliest_first) {
  add(A, 20, 100);
  add(B, 50, 100);
  expect_front("20 ms list, expiry 120: A");
  add(C, 5, 118);
  expect_front("20 ms list, expiry 120: A");
  add(D, 2147483647, 1000);
  expect_front("20 ms list, expiry 120: A");
  story("Setup", "hundreds more lists, which all expire later");
  for (int i = E + 1; i < MANY; i++) {
    add_quietly(i, (uint64_t)i * 1024, 100);
  }
  expect_front("20 ms list, expiry 120: A");
  add(E, 1, 118);
  expect_front("1 ms list, expiry 119: E");
}

CONTRACT(due_timer) {
  add(A, 10, 100);
  add(B, 10, 102);
  uint64_t id = expect_front("10 ms list, expiry 110: A B");
  expect_due(110, &timers[A]);
  expect_front("10 ms list, expiry 110: A B");
  take_out(A);
  expect_due(150, &timers[B]);
  expect(expect_front("10 ms list, expiry 110: B") == id,
         "The list's id changed, although its first timer was due.");
}

CONTRACT(empty_list) {
  add(A, 10, 100);
  add(B, 20, 100);
  take_out(A);
  expect_front("10 ms list, expiry 110:");
  expect_due(130, NULL);
  expect_front("20 ms list, expiry 120: B");
  take_out(B);
  expect_due(130, NULL);
  expect_front("no list");
  add(C, 10, 130);
  expect_front("10 ms list, expiry 140: C");
}

CONTRACT(not_due_yet) {
  add(A, 10, 100);
  add(B, 12, 100);
  add(C, 10, 105);
  add(D, 10, 107);
  take_out(A);
  expect_due(114, NULL);
  expect_front("12 ms list, expiry 112: B");
  take_out(B);
  expect_due(114, NULL);
  expect_front("10 ms list, expiry 115: C D");
}

CONTRACT(equal_expiries) {
  add(A, 20, 100);
  add(B, 30, 100);
  add(C, 10, 110);
  add(D, 20, 110);
  uint64_t first = expect_front("20 ms list, expiry 120: A D");
  take_out(A);
  expect_due(120, NULL);
  uint64_t third = expect_front("10 ms list, expiry 120: C");
  take_out(C);
  expect_due(120, NULL);
  uint64_t second = expect_front("30 ms list, expiry 130: B");
  take_out(B);
  expect_due(130, NULL);
  uint64_t fourth = expect_front("20 ms list, expiry 130: D");
  expect(first < second && second < third && third < fourth,
         "The ids, oldest first, were %" PRIu64 ", %" PRIu64 ", %" PRIu64
         " and %" PRIu64 ". Each must be greater than the last.",
         first, second, third, fourth);
}

CONTRACT(pruning) {
  prune(10);
  add(A, 10, 100);
  add(B, 20, 100);
  prune(10);
  expect_front("10 ms list, expiry 110: A");
  take_out(A);
  take_out(B);
  prune(20);
  expect_front("10 ms list, expiry 110:");
  prune(10);
  expect_front("no list");
  add(C, 20, 105);
  expect_front("20 ms list, expiry 125: C");
}
