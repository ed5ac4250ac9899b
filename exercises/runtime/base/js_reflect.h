// What V8 knows about a value and JavaScript cannot ask. util.inspect needs
// it. js.h states the rules.
#pragma once

#include "js.h"

// The built-in kind of an object, such as "Map" or "Promise", whatever its
// prototype claims. "" for plain objects, arrays, functions and primitives.
const char *js_kind(js_value value);

// [state, result], where state is 0 pending, 1 fulfilled or 2 rejected.
js_value js_promise_details(js_value promise);

// [target, handler].
js_value js_proxy_details(js_value proxy);

// [entries, are they keys and values?] of a collection or its iterator.
js_value js_preview_entries(js_value collection);

// The name of the function that made `object`.
js_value js_constructor_name(js_value object);

// An object's own keys that are not array indices. May throw.
js_value js_non_index_keys(js_value object, bool include_hidden);
