// An event loop with nothing in it but the idea.
#include <stdio.h>

// region: loop
typedef void (*callback)(void); // A pointer to a function.

static callback waiting[8];
static int count;

static void later(callback function) {
  waiting[count++] = function;
}

static void greet(void) {
  puts("callback");
}

int main(void) {
  later(greet); // The script.
  puts("end of script");

  for (int oldest = 0; oldest < count; oldest++) { // The loop.
    waiting[oldest]();
  }
}
// endregion: loop
