// The pointer notation that the queue needs.
#include <stdio.h>

// region: pointers
struct car {
  const char *name;
  struct car *next; // The address of another car, or NULL.
};

int main(void) {
  struct car engine = {"engine", NULL};
  struct car diner = {"diner", NULL};
  struct car sleeper = {"sleeper", NULL};

  engine.next = &diner; // Draw an arrow from the engine to the diner.

  struct car *saved = engine.next; // Copy the arrow, not the diner.
  saved->next = &sleeper;          // Follow it, and change the diner.
  printf("two behind the engine: %s\n", engine.next->next->name);

  engine.next = &sleeper; // Move the engine's arrow. No other arrow moves.
  printf("behind the engine: %s, saved: %s\n", engine.next->name, saved->name);
}
// endregion: pointers
