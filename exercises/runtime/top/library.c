#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "int_map.h"
#include "js_engine.h"
#include "process.h"

static js_value boot_exports;

static const char *const parameters[] = {"exports", "require", "module",
                                         "binding", "process"};
enum { PARAMETER_COUNT = sizeof parameters / sizeof *parameters };

void (*library_on_compile)(size_t index);

static struct int_map compiled_early;

// Returns the file as a function of `parameters`. May throw.
static js_value compile_row(size_t index) {
  const struct library_source *row = &library_sources[index];
  js_value ready = int_map_get(&compiled_early, index);
  if (ready != NULL) {
    return ready;
  }
  if (library_on_compile != NULL) {
    library_on_compile(index);
  }
  char filename[128];
  (void)snprintf(filename, sizeof filename, "node:%s", row->name);
  return js_compile(js_string_sized(row->text, row->size), filename,
                    PARAMETER_COUNT, parameters);
}

void library_compile_early(size_t index) {
  if (int_map_get(&compiled_early, index) == NULL) {
    int_map_put(&compiled_early, index, js_pin(compile_row(index)));
  }
}

// Returns undefined if there is no such file. May throw.
static js_value compile(const char *name) {
  for (size_t i = 0; library_sources[i].name != NULL; i++) {
    if (strcmp(library_sources[i].name, name) == 0) {
      return compile_row(i);
    }
  }
  return js_undefined();
}

static js_value compile_native(const js_args *args) {
  return compile(js_to_text(js_arg(args, 0), NULL));
}

static js_value make_binding(const js_args *args) {
  const char *name = js_to_text(js_arg(args, 0), NULL);
  for (const struct library_binding *row = library_bindings; row->name; row++) {
    if (strcmp(row->name, name) == 0) {
      return row->make();
    }
  }
  return js_throw_error(JS_ERROR, NULL, "No such binding: %s", name);
}

// boot.js builds `require` and `binding` for the other files, so in their
// places it gets the two natives above.
void library_boot(void) {
  struct js_scope scope;
  js_scope_open(&scope);
  boot_exports = js_pin(js_object());
  js_value arguments[PARAMETER_COUNT] = {
      boot_exports, js_function("compile", compile_native), js_undefined(),
      js_function("makeBinding", make_binding), process_object()};
  js_value boot = compile("internal/boot");
  if (boot == NULL ||
      js_call(boot, js_undefined(), PARAMETER_COUNT, arguments) == NULL) {
    dprintf(2, "mininode cannot start: %s\n", js_to_text(js_catch(), NULL));
    abort();
  }
  js_scope_close(&scope);
}

js_value library_call(const char *name, size_t count,
                      const js_value arguments[]) {
  return js_call(js_get(boot_exports, name), boot_exports, count, arguments);
}
