// Two natives: one prints, and one can throw.
#include <stdio.h>

#include "js_engine.h"

// region: print
static js_value print(const js_args *args) {
  puts(js_to_text(js_arg(args, 0), NULL));
  return js_undefined();
}
// endregion: print

// region: area
// area({ width, height })
static js_value area(const js_args *args) {
  js_value shape = js_arg(args, 0);
  if (!js_is_object(shape)) {
    return js_throw_error(JS_TYPE_ERROR, "ERR_NO_SHAPE",
                          "Expected a shape. Received %s", js_describe(shape));
  }
  js_value width = js_get(shape, "width");
  if (width == NULL) {
    return NULL;
  }
  js_value height = js_get(shape, "height");
  if (height == NULL) {
    return NULL;
  }
  return js_number(js_to_number(width) * js_to_number(height));
}
// endregion: area

// region: main
static const char program[] =
    "print('Hello!');"
    "print(area({ width: 6, height: 7 }));"
    "try { area(42); } catch (e) { print(e); }"
    "try { area({ get width() { throw 'Not telling.'; } }); }"
    "catch (e) { print(e); }";

int main(void) {
  js_start(false);
  js_set(js_global(), "print", js_function("print", print));
  js_set(js_global(), "area", js_function("area", area));
  return js_evaluate(js_string(program), "native.js") == NULL;
}
// endregion: main
