// The contract in loader.h, called from C.
#include "checks/tree.h"
#include "loader.h"

// `expected` is module.exports afterwards, or else the throw.
static void try_run(const char *files, const char *name, const char *expected) {
  tree_make(files);
  story("Call", "loader_run(module, \"/top/%s\")", name);
  story("Then", "look at module.exports, or at the exception if it is false");
  js_value module = loader_new_module(tree_path(name), js_undefined());
  bool has_run = loader_run(module, tree_path(name));
  const char *actual =
      tree_describe(has_run ? js_get(module, "exports") : NULL);
  tree_remove();
  expect_text(expected, actual);
}

CONTRACT(runs_a_file) {
  try_run("a.js=module.exports=6*7", "a.js", "42");
  try_run("tool=module.exports=6*7", "tool", "42");
  try_run("a.js=null.x", "a.js", "a throw of TypeError");
  try_run("a.js", "gone.js", "a throw of ENOENT");
}

static void try_refusing_module(void) {
  tree_make("a.json=42");
  story("Setup", "a module whose `exports` has a setter that throws");
  story("Call", "loader_run(module, \"/top/a.json\")");
  js_value module = contract_js("({ set exports(_) { throw 'refused'; } })");
  bool has_run = loader_run(module, tree_path("a.json"));
  tree_remove();
  expect(!has_run, "It returned true, though storing the exports threw.");
  expect_text("refused", js_to_text(js_catch(), NULL));
}

CONTRACT(json) {
  try_run("a.json=42", "a.json", "42");
  try_run("a.min.json=null", "a.min.json", "null");
  try_run("a.json=false", "a.json", "false");
  try_run("a.json=6*7", "a.json", "a throw of SyntaxError");
  try_run("a.json.js=module.exports=6*7", "a.json.js", "42");
  try_run("a.json5=module.exports=6*7", "a.json5", "42");
  try_run("a.json/tool=module.exports=6*7", "a.json/tool", "42");
  try_refusing_module();
}
