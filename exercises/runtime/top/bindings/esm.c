// binding('esm'): js_module.h for JavaScript, and the two ways in which a main
// ES module can end a program.
#include "arguments.h"
#include "js_engine.h"
#include "js_module.h"
#include "lifecycle.h"
#include "uncaught.h"

static js_value last_word;

static js_value compile(const js_args *args) {
  return js_module_compile(js_arg(args, 0), js_arg(args, 1));
}

static js_value synthetic(const js_args *args) {
  return js_module_synthetic(js_arg(args, 0), js_arg(args, 1));
}

static js_value imports_of(const js_args *args) {
  return js_module_imports(int_arg(args, 0));
}

static js_value link_graph(const js_args *args) {
  return js_module_link(int_arg(args, 0));
}

static js_value evaluate(const js_args *args) {
  return js_module_evaluate(int_arg(args, 0));
}

static js_value namespace_of(const js_args *args) {
  return js_module_namespace(int_arg(args, 0));
}

static js_value is_async(const js_args *args) {
  return js_boolean(js_module_is_async(int_arg(args, 0)));
}

static js_value is_running(const js_args *args) {
  return js_boolean(js_module_is_running(int_arg(args, 0)));
}

static js_value rethrow(const js_args *args) {
  return js_module_rethrow(int_arg(args, 0));
}

static js_value stalled_at(const js_args *args) {
  return js_module_stalled_at(int_arg(args, 0));
}

static js_value raise_rejection(const js_args *args) {
  uncaught_raise(js_arg(args, 0), "unhandledRejection");
  return js_undefined();
}

static void say_last_word(void) {
  if (js_call(last_word, js_undefined(), 0, NULL) == NULL) {
    uncaught_raise_pending();
  }
}

// atEnd(callback) calls it if the loop runs dry, between beforeExit and exit.
static js_value at_end(const js_args *args) {
  last_word = js_pin(js_arg(args, 0));
  lifecycle_last_word = say_last_word;
  return js_undefined();
}

js_value binding_esm(void) {
  return js_functions((struct js_method[]){
      {"compile", compile},
      {"synthetic", synthetic},
      {"importsOf", imports_of},
      {"link", link_graph},
      {"evaluate", evaluate},
      {"namespaceOf", namespace_of},
      {"isAsync", is_async},
      {"isRunning", is_running},
      {"rethrow", rethrow},
      {"stalledAt", stalled_at},
      {"raise", raise_rejection},
      {"atEnd", at_end},
      {0},
  });
}
