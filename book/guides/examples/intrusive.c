#include <stddef.h>
#include <stdio.h>

#define CONTAINER_OF(pointer, type, member)                                    \
  ((type *)(void *)((char *)(pointer) - offsetof(type, member)))

// region: intrusive
struct link {
  struct link *next;
};

struct order {
  const char *dish;
  long table;
  struct link link;
};

int main(void) {
  struct order soup = {.dish = "soup", .table = 4};
  struct order pie = {.dish = "pie", .table = 9};
  soup.link.next = &pie.link; // A link leads to a link, not to an order.

  printf("the link is %zu bytes in\n", offsetof(struct order, link));
  for (struct link *at = &soup.link; at != NULL; at = at->next) {
    struct order *order = CONTAINER_OF(at, struct order, link);
    printf("%s for table %ld\n", order->dish, order->table);
  }
}
// endregion: intrusive
