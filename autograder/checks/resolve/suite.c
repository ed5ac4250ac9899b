// The contract in resolve.h, called from C.
#include "checks/tree.h"
#include "resolve.h"

#define MAIN(path) "package.json={\"main\":\"" path "\"}"
#define EXPORTS "package.json={\"exports\":\"./open.js\"}"

static void expect_outcome(js_value outcome, const char *expected) {
  const char *actual = tree_describe(outcome);
  tree_remove();
  expect_text(expected, actual);
}

static void try_file(const char *files, const char *name,
                     const char *expected) {
  tree_make(files);
  story("Call", "resolve_file(\"/top/%s\")", name);
  expect_outcome(resolve_file(tree_path(name)), expected);
}

static void try_folder(const char *files, const char *expected) {
  tree_make(files);
  story("Call", "resolve_folder(\"/top/p\")");
  expect_outcome(resolve_folder(tree_path("p")), expected);
}

static void try_request(const char *files, const char *request,
                        const char *expected) {
  tree_make(files);
  story("Call", "resolve_request(\"%s\", \"/top/app/src\")", request);
  if (request[0] == '/') {
    request = tree_path(request + strlen("/top/"));
  }
  expect_outcome(resolve_request(request, tree_path("app/src")), expected);
}

static void try_places(const char *folder, const char *expected) {
  story_restart();
  story("Call", "resolve_places(\"%s\")", folder);
  js_value places = resolve_places(folder);
  expect(places != NULL && js_is_array(places), "It did not return an array.");
  for (size_t i = 0; i < js_length(places); i++) {
    note("%s", js_to_text(js_get_index(places, i), NULL));
  }
  expect_notes(expected);
}

CONTRACT(endings) {
  try_file("a a.js", "a", "/top/a");
  try_file("a.js a.json a.node", "a", "/top/a.js");
  try_file("a.json a.node", "a", "/top/a.json");
  try_file("a.node", "a", "/top/a.node");
  try_file("a.mjs a.txt", "a", "undefined");
  try_file("a.js a.min.js", "a.min", "/top/a.min.js");
  try_file("a/index.js a.js/index.js a.json", "a", "/top/a.json");
  try_file("a/index.js", "a", "undefined");
}

CONTRACT(real_paths) {
  try_file("real.js link.js>real.js", "link.js", "/top/real.js");
  try_file("real.js link.js>real.js", "link", "/top/real.js");
  try_file("real/a.js link>real", "link/a", "/top/real/a.js");
  try_file("a.js>nowhere a.json", "a", "/top/a.json");
}

CONTRACT(index_file) {
  try_folder("p/index.js p/index.json", "/top/p/index.js");
  try_folder("p/package.json={} p/index.json p/index.node",
             "/top/p/index.json");
  try_folder("p/index.node", "/top/p/index.node");
  try_folder("p/index", "undefined");
  try_folder("p.js", "undefined");
  try_folder("real/index.js p>real", "/top/real/index.js");
}

CONTRACT(main_field) {
  try_folder("p/" MAIN("lib.js") " p/lib.js p/index.js", "/top/p/lib.js");
  try_folder("p/" MAIN("./lib") " p/lib.js p/lib/index.js", "/top/p/lib.js");
  try_folder("p/" MAIN("lib") " p/lib/index.js p/index.js",
             "/top/p/lib/index.js");
  try_folder("p/" MAIN("lib") " p/lib/" MAIN("x") " p/lib/x.js p/lib/index.js",
             "/top/p/lib/index.js");
  try_folder("p/" MAIN("lib") " p/lib/index p/index.js", "/top/p/index.js");
  try_folder("p/" MAIN(".") " p/index.js", "/top/p/index.js");
  try_folder("p/" MAIN(""), "undefined");
  try_folder("p/package.json={\"main\":7} p/7.js", "undefined");
}

CONTRACT(broken_package) {
  try_folder("p/" MAIN("gone.js"), "a throw of MODULE_NOT_FOUND");
  try_folder("p/package.json={oops p/index.js",
             "a throw of ERR_INVALID_PACKAGE_CONFIG");
}

CONTRACT(places) {
  try_places("/a/b", "/a/b/node_modules /a/node_modules /node_modules");
  try_places("/", "/node_modules");
  try_places("/a/node_modules/b",
             "/a/node_modules/b/node_modules /a/node_modules /node_modules");
  try_places("/node_modules", "/node_modules");
  try_places("/my_node_modules", "/my_node_modules/node_modules /node_modules");
  try_places("/node_modules2", "/node_modules2/node_modules /node_modules");
}

CONTRACT(paths) {
  try_request("app/src/a.js app/src/a/index.js", "./a", "/top/app/src/a.js");
  try_request("app/a/index.js", "../a", "/top/app/a/index.js");
  try_request("a.js", "/top/a", "/top/a.js");
  try_request("app/node_modules/a.js", "./a", "undefined");
  try_request("app/src/widget.js", "widget", "undefined");
  try_request("app/src/.config.js app/node_modules/.config.js", ".config",
              "/top/app/node_modules/.config.js");
}

CONTRACT(only_a_folder) {
  try_request("app/a.js app/a/index.js", "../a/", "/top/app/a/index.js");
  try_request("app/src.js app/src/index.js", ".", "/top/app/src/index.js");
  try_request("app.js app/index.js", "..", "/top/app/index.js");
  try_request("app.js app/index.js", "./../.", "/top/app/index.js");
  try_request("app.js", "../src/..", "undefined");
  try_request("node_modules/widget.js node_modules/widget/index.js", "widget/",
              "/top/node_modules/widget/index.js");
  try_request("app/src/....js", "./...", "/top/app/src/....js");
  try_request("app/src/a..js", "./a.", "/top/app/src/a..js");
}

CONTRACT(exports_first) {
  const char *files = "node_modules/p/" EXPORTS " node_modules/p/open.js "
                      "node_modules/p/index.js";
  try_request(files, "p", "/top/node_modules/p/open.js");
  try_request(files, "p/index.js", "a throw of ERR_PACKAGE_PATH_NOT_EXPORTED");
  try_request(files, "../../node_modules/p", "/top/node_modules/p/index.js");
  try_request("node_modules/p/" EXPORTS " app/node_modules/p.js", "p",
              "/top/app/node_modules/p.js");
}
