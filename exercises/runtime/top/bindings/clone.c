// binding('clone'): the copying behind structuredClone.
#include "js_data.h"
#include "js_engine.h"

static js_value clone_value(const js_args *args) {
  return js_clone(js_arg(args, 0));
}

js_value binding_clone(void) {
  return js_functions((struct js_method[]){{"clone", clone_value}, {0}});
}
