// Exercise resolve: which file does require(request) mean? Loop thread only.
// js.h has the rules for values and errors. Every path here is absolute.
#pragma once

#include "js.h"

// region: contract-path
// A search has three outcomes. It returns the real path of the file that it
// found, as a string; or undefined if there is none; or NULL if something
// threw. It tries its candidates in order, and the first outcome that is not
// undefined ends it.

// Searches for a file: `path` itself, then `path` with ".js", ".json" and
// ".node" added. A folder is not a file, whatever its name.
js_value resolve_file(const char *path);

// Searches `folder` for the file that stands for it. The candidates are:
//
//   1. if its package.json has a "main": that path, as for resolve_file(), and
//      then the index of the folder of that name (whose own "main" is ignored);
//   2. the index of `folder`.
//
// A folder's index is "index.js", "index.json" or "index.node", in that order,
// and never plain "index". If there is a "main" and all of these fail, the
// package is broken: throws, with resolve_throw_broken().
js_value resolve_folder(const char *folder);
// endregion: contract-path

// region: contract-request
// Returns an array of the places where a file in `folder` looks for packages:
// "node_modules" in `folder`, then in each folder above it, the root included.
// They need not exist. A folder that is itself called "node_modules" gets no
// entry. `folder` is as resolve_join() would return it.
js_value resolve_places(const char *folder);

// Searches for what `request`, which is not empty, means to a file in `folder`.
//
// A request that is "." or "..", or begins with "./", "../" or "/", is a path,
// and is joined to `folder`. Any other names a package: for each of
// resolve_places() in turn, resolve_exports() has the first say, and then the
// request is joined to that place.
//
// A joined path is tried as a file, and then as a folder. If the request's last
// part is empty, "." or "..", as in "./lib/", it is tried only as a folder.
js_value resolve_request(const char *request, const char *folder);
// endregion: contract-request

// region: given-text
// Given. These work on text alone, and lend their results as js.h does.

// Where `rest` leads from `folder`, with each "." and ".." worked out and no
// slash at the end, unless it is "/". If `rest` is absolute, it starts afresh.
const char *resolve_join(const char *folder, const char *rest);

// `path` followed by `ending`.
const char *resolve_append(const char *path, const char *ending);
// endregion: given-text

// region: given-disk
// Given. These read the disk, and the loop waits while they do.

// Is there a file at `path`, or a symbolic link that leads to one?
bool resolve_is_file(const char *path);

// The path with every symbolic link followed, as a string. May throw.
js_value resolve_real_path(const char *path);

// The "main" of `folder`'s package.json as a string, or undefined if there is
// no such field, file or folder. A "main" that is empty, or is not a string,
// counts as none. May throw: the file may not be JSON.
js_value resolve_main_of(const char *folder);

// A search. If `place` holds the package that `request` names, and that has an
// "exports" map, finds the file or throws. Otherwise returns undefined.
js_value resolve_exports(const char *place, const char *request);

// Throws the error for a "main" that leads nowhere. Returns NULL.
js_value resolve_throw_broken(const char *folder);
// endregion: given-disk
