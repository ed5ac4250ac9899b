// Exercise loader: from a request to a module's exports, running each file
// once. Loop thread only. js.h has the rules for values and errors.
//
// A module is the object that its file knows as `module`. A `parent` is the
// module that is asking, or null for the main script.
#pragma once

#include "js.h"

// region: contract
// Reads `filename` and fills in `module` from it. A file whose name ends in
// ".json" is parsed, and the result becomes module.exports. Any other is run as
// JavaScript. Returns false if something threw.
bool loader_run(js_value module, const char *filename);

// Returns the `exports` property, as it stands now, of the module for
// `filename`, which is a real path. May throw.
//
// The module is the one that loader_cache() holds under that name, finished or
// not. If there is none, a new one is made, and its file is run. It is in the
// cache from before the file starts, and its `loaded` becomes true when the
// file has finished. If the run throws, the module is forgotten, and the same
// exception is passed on.
js_value loader_load(const char *filename, js_value parent);

// require(request), as called by `parent`. A core module wins over any file;
// anything else is found, and then loaded. May throw.
js_value loader_require(const char *request, js_value parent);
// endregion: contract

// region: given
// Given. The object that programs know as require.cache. They may add entries
// and delete them at any time. What you do with an entry that is neither
// undefined nor an object is up to you.
js_value loader_cache(void);

// Given. Takes `module` out of the cache and out of its parent's `children`.
// It calls JavaScript, so no exception may be pending. Never throws.
void loader_forget(js_value module);

// Given. Each of the rest may throw.

// The exports of the core module that `request` names, or undefined.
js_value loader_core(const char *request);

// The real path that `request` means to `parent`, by resolve.h, as a string.
// Throws if there is none.
js_value loader_find(const char *request, js_value parent);

// A new module, with empty `exports` and a `loaded` of false. Caches nothing.
js_value loader_new_module(const char *filename, js_value parent);

// The file's text, less any byte-order mark. The loop waits for the disk.
js_value loader_read(const char *filename);

// JSON.parse(source), with an error that names the file.
js_value loader_parse_json(js_value source, const char *filename);

// Runs `source` inside its wrapper, or as an ES module if it is one. Returns
// false if it threw.
bool loader_run_script(js_value module, js_value source);
// endregion: given
