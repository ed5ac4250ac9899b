// Watches the collector move an object.
#include <stdio.h>
#include <string.h>

#include "js_engine.h"

// region: main
// Reads the slot that a js_value points to. Never do this for real.
static uintptr_t address_of(js_value value) {
  uintptr_t address = 0;
  memcpy(&address, value, sizeof address);
  return address;
}

int main(void) {
  js_start(false);
  js_value object = js_object();
  js_set(object, "answer", js_number(42));

  uintptr_t before = address_of(object);
  js_collect_garbage();
  printf("The object %s.\n", address_of(object) == before ? "stayed" : "moved");
  printf("Its answer is %g.\n", js_to_number(js_get(object, "answer")));
}
// endregion: main
