#include <stdio.h>

// region: callbacks
typedef void (*visitor)(int number, void *data);

// Knows how to count. Does not know what the counting is for.
static void count_to(int last, visitor visit, void *data) {
  for (int number = 1; number <= last; number++) {
    visit(number, data);
  }
}

static void add(int number, void *data) {
  int *total = data; // We know what we passed, so we may say what it is.
  *total += number;
}

int main(void) {
  int small = 0;
  int large = 0;
  count_to(3, add, &small);
  count_to(100, add, &large);
  printf("%d and %d\n", small, large);
}
// endregion: callbacks
