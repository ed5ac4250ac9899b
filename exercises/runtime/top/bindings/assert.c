// binding('assert'): lets a failed assertion quote itself.
#include <string.h>

#include "js_engine.h"

// originOf(error): the line on which the error's stack begins, as [the text
// before that place, the text from there on]. Undefined if V8 does not know.
static js_value origin_of(const js_args *args) {
  struct js_origin origin;
  if (!js_origin_of(js_arg(args, 0), &origin) || origin.start < 0 ||
      (size_t)origin.start > strlen(origin.text)) {
    return js_undefined();
  }
  js_value before = js_string_sized(origin.text, (size_t)origin.start);
  if (before == NULL) {
    return NULL;
  }
  return js_array(2,
                  (js_value[]){before, js_string(origin.text + origin.start)});
}

js_value binding_assert(void) {
  return js_functions((struct js_method[]){{"originOf", origin_of}, {0}});
}
