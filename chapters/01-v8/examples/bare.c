// V8, with nothing added.
#include <stdio.h>

#include "js_engine.h"

// region: main
static void show(const char *source) {
  js_value result = js_evaluate(js_string(source), "bare.js");
  if (result == NULL) {
    result = js_catch(); // It threw, so show that instead.
  }
  printf("%-34s %s\n", source, js_to_text(result, NULL));
}

int main(void) {
  js_start(false);
  show("[3, 1, 2].sort().join(' ')");
  show("typeof Promise");
  show("console.log('Hello?')");
  show("setTimeout(() => {}, 10)");
  show("require('fs')");
}
// endregion: main
