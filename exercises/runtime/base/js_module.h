// ES modules, as V8 sees them: compile each, link the graph, evaluate it. Which
// file a specifier means is the host's affair. js.h states the rules.
//
// A module is known by a number, and lasts as long as the process.
#pragma once

#include "js.h"

// region: host
// V8's questions go to `ask`, which may throw. They are:
//
//   "importedId"  (id, specifier)   the module that this one means by that
//   "exportedBy"  (id)              a synthetic module's [name, value] pairs
//   "fillMeta"    (id, meta)        import.meta is being used for the first
//   time "importLater" (specifier, referrer's name, type)   a promise, for
//   import()
void js_module_set_host(js_value (*ask)(const char *question, size_t count,
                                        const js_value arguments[]));
// endregion: host

// region: steps
// Parses `source`, runs none of it, and returns the module's number. May throw.
js_value js_module_compile(js_value source, js_value url);

// An array with a [specifier, type] for each of the module's imports.
js_value js_module_imports(int id);

// Ties each import, in the whole graph, to its export. May throw.
js_value js_module_link(int id);

// Runs a linked graph, imports first. Returns a promise for its end. May throw.
js_value js_module_evaluate(int id);
// endregion: steps

// Makes a module that has the array `names` as its exports, and no source.
js_value js_module_synthetic(js_value names, js_value url);

// These are for a linked module.
js_value js_module_namespace(int id);
bool js_module_is_async(int id); // Is there a top-level await in its graph?
bool js_module_is_running(int id);

// Throws what the module threw, if it did. Otherwise returns undefined.
js_value js_module_rethrow(int id);

// "URL:LINE" of a top-level await in its graph that is waiting, or undefined.
js_value js_module_stalled_at(int id);
