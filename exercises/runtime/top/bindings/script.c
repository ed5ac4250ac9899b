// binding('script'): running a file's text inside its wrapper.
#include "script.h"

#include <string.h>

#include "js_engine.h"

// region: run
// run(source, filename, exports, require, module, dirname)
static js_value run(const js_args *args) {
  js_value filename = js_arg(args, 1);
  js_value exports = js_arg(args, 2);
  const struct script_name names[] = {
      {"exports", exports},           {"require", js_arg(args, 3)},
      {"module", js_arg(args, 4)},    {"__filename", filename},
      {"__dirname", js_arg(args, 5)},
  };
  return script_run(js_arg(args, 0), js_to_text(filename, NULL), exports,
                    sizeof names / sizeof *names, names);
}
// endregion: run

// compile(source, filename) throws whatever run() would before it ran anything.
static js_value compile(const js_args *args) {
  static const char *const names[] = {"exports", "require", "module",
                                      "__filename", "__dirname"};
  return js_compile(js_arg(args, 0), js_to_text(js_arg(args, 1), NULL),
                    sizeof names / sizeof *names, names);
}

// Like run(), but returns whether the source compiled. Sorting that out with a
// `catch` in JavaScript would make V8 forget where other errors came from.
static js_value run_if_valid(const js_args *args) {
  if (run(args) != NULL) {
    return js_boolean(true);
  }
  js_value thrown = js_catch();
  if (strcmp(js_describe(thrown), "an instance of SyntaxError") != 0 ||
      compile(args) != NULL) {
    return js_throw(thrown);
  }
  js_catch();
  return js_boolean(false);
}

js_value binding_script(void) {
  return js_functions((struct js_method[]){
      {"compile", compile},
      {"runIfValid", run_if_valid},
      {0},
  });
}
