// The contract in queue.h, called from C. Each test ties its ring by hand and
// reads it back pointer by pointer, so it needs only the function under test.
#include <stdio.h>
#include <string.h>

#include "host/contract.h"
#include "queue.h"

enum { LINK_COUNT = 5 };

static struct link links[LINK_COUNT]; // Known to the reader as A to E.
static struct queue queue;
static struct queue from;
static struct queue to;

static struct link *link_called(char letter) {
  return &links[letter - 'A'];
}

static const char *name_of(const struct link *link) {
  static const char *const letters[LINK_COUNT] = {"A", "B", "C", "D", "E"};
  for (size_t i = 0; i < LINK_COUNT; i++) {
    if (link == &links[i]) {
      return letters[i];
    }
  }
  if (link == &queue.ends) {
    return "queue.ends";
  }
  if (link == &from.ends) {
    return "from.ends";
  }
  if (link == &to.ends) {
    return "to.ends";
  }
  return link == NULL ? "NULL" : "something that is none of these links";
}

// Goes round the ring that `letters` describes: `ends`, each letter, `ends`.
static struct link *ring_at(struct queue *ring, const char *letters, size_t i) {
  bool is_ends = i == 0 || i > strlen(letters);
  return is_ends ? &ring->ends : link_called(letters[i - 1]);
}

static void tie(struct queue *ring, const char *letters) {
  for (size_t i = 0; i <= strlen(letters); i++) {
    ring_at(ring, letters, i)->next = ring_at(ring, letters, i + 1);
    ring_at(ring, letters, i + 1)->prev = ring_at(ring, letters, i);
  }
}

static void tell_ring(const char *label, struct queue *ring,
                      const char *letters) {
  char text[128] = "";
  for (size_t i = 0; i <= strlen(letters) + 1; i++) {
    size_t used = strlen(text);
    (void)snprintf(text + used, sizeof text - used, "%s%s", i ? " <-> " : "",
                   name_of(ring_at(ring, letters, i)));
  }
  story(label, "%s%s", text, letters[0] == '\0' ? " (empty)" : "");
}

// Starts a case afresh, with `letters` in `ring`.
static void set_up(struct queue *ring, const char *letters) {
  story_restart();
  memset(links, 0, sizeof links);
  tie(ring, letters);
  tell_ring("Setup", ring, letters);
}

static void expect_pointer(const struct link *owner, const char *field,
                           const struct link *actual,
                           const struct link *expected) {
  expect(actual == expected, "%s.%s %s %s, but it should %s %s.",
         name_of(owner), field, actual == NULL ? "is" : "points to",
         name_of(actual), expected == NULL ? "be" : "point to",
         name_of(expected));
}

// Follows none of the answer's pointers, so a broken ring cannot crash it.
static void expect_ring(struct queue *ring, const char *letters) {
  for (size_t i = 0; i <= strlen(letters); i++) {
    struct link *before = ring_at(ring, letters, i);
    struct link *after = ring_at(ring, letters, i + 1);
    if (before->next != after || after->prev != before) {
      tell_ring("Expected", ring, letters);
    }
    expect_pointer(before, "next", before->next, after);
    expect_pointer(after, "prev", after->prev, before);
  }
}

static void expect_in_no_queue(char letter) {
  struct link *link = link_called(letter);
  expect_pointer(link, "next", link->next, NULL);
  expect_pointer(link, "prev", link->prev, NULL);
}

static void call_push(struct queue *ring, char letter) {
  const char *name = name_of(&ring->ends);
  story("Call", "queue_push(&%.*s, &%c)", (int)strcspn(name, "."), name,
        letter);
  queue_push(ring, link_called(letter));
}

static void call_remove(char letter) {
  story("Call", "queue_remove(&%c)", letter);
  queue_remove(link_called(letter));
}

static void expect_pop(const struct link *expected) {
  story("Call", "queue_pop(&queue)");
  const struct link *actual = queue_pop(&queue);
  expect(actual == expected, "queue_pop() returned %s, not %s.",
         name_of(actual), name_of(expected));
}

static void call_move(const char *letters) {
  set_up(&from, letters);
  tie(&to, "");
  tell_ring("and", &to, "");
  story("Call", "queue_move(&from, &to)");
  queue_move(&from, &to);
}

CONTRACT(push_to_empty) {
  set_up(&queue, "");
  call_push(&queue, 'A');
  expect_ring(&queue, "A");
}

CONTRACT(push_to_back) {
  set_up(&queue, "AB");
  call_push(&queue, 'C');
  expect_ring(&queue, "ABC");

  set_up(&queue, "A");
  call_push(&queue, 'B');
  expect_ring(&queue, "AB");
}

CONTRACT(remove_joins) {
  static const struct {
    const char *before;
    char removed;
    const char *after;
  } cases[] = {{"ABC", 'B', "AC"},
               {"ABC", 'A', "BC"},
               {"ABC", 'C', "AB"},
               {"ABCDE", 'C', "ABDE"},
               {"A", 'A', ""}};
  for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
    set_up(&queue, cases[i].before);
    call_remove(cases[i].removed);
    expect_ring(&queue, cases[i].after);
  }
}

CONTRACT(remove_clears) {
  set_up(&queue, "ABC");
  call_remove('B');
  expect_in_no_queue('B');

  set_up(&queue, "A");
  call_remove('A');
  expect_in_no_queue('A');
}

CONTRACT(remove_twice) {
  set_up(&queue, "ABC");
  call_remove('B');
  call_remove('B');
  expect_ring(&queue, "AC");
  expect_in_no_queue('B');
}

CONTRACT(pop_oldest) {
  set_up(&queue, "ABC");
  expect_pop(link_called('A'));
  expect_ring(&queue, "BC");
  expect_in_no_queue('A');
}

CONTRACT(pop_empty) {
  set_up(&queue, "A");
  expect_pop(link_called('A'));
  expect_in_no_queue('A');
  expect_ring(&queue, "");
  expect_pop(NULL);
  expect_ring(&queue, "");
}

static const char *const moved[] = {"ABC", "A", "AB", "ABCDE"};

CONTRACT(move_in_order) {
  for (size_t i = 0; i < sizeof moved / sizeof moved[0]; i++) {
    call_move(moved[i]);
    expect_ring(&to, moved[i]);
  }
}

CONTRACT(move_empties) {
  for (size_t i = 0; i < sizeof moved / sizeof moved[0]; i++) {
    call_move(moved[i]);
    expect_ring(&from, "");
  }
}

CONTRACT(move_nothing) {
  call_move("");
  expect_ring(&to, "");
  expect_ring(&from, "");
  call_push(&to, 'A');
  expect_ring(&to, "A");
  expect_ring(&from, "");
}
