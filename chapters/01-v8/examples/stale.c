// Breaks the rule of ownership on purpose.
#include <stdio.h>

#include "js_engine.h"

// region: main
int main(void) {
  js_start(false);
  struct js_scope scope;

  js_scope_open(&scope);
  js_value stored = js_string("my string"); // Wrong: this is only a loan.
  js_ref *kept = js_keep(stored);
  js_scope_close(&scope);

  js_scope_open(&scope);
  js_string("somebody else's string");
  printf("stored: %s\n", js_to_text(stored, NULL));
  printf("kept:   %s\n", js_to_text(js_borrow(kept), NULL));
  js_scope_close(&scope);

  js_drop(kept);
}
// endregion: main
