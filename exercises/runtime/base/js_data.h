// Strings to and from bytes, and copies of whole values: what Buffer and
// structuredClone need of V8. js.h states the rules.
#pragma once

#include "js.h"

enum js_encoding { JS_UTF8, JS_LATIN1, JS_UTF16 };

// How many bytes `string` takes as UTF-8.
size_t js_utf8_size(js_value string);

// Stores as much of `string` as fits in `room` bytes, and returns how many it
// used. Adds no NUL. UTF-8 is never cut inside a character.
size_t js_encode(js_value string, enum js_encoding encoding, char *bytes,
                 size_t room);

// The string that `bytes` spell. May throw: strings have a greatest length.
js_value js_decode(const char *bytes, size_t size, enum js_encoding encoding);

// A deep copy, by the structured clone algorithm. May throw.
js_value js_clone(js_value value);

// An ArrayBuffer made of the first `size` bytes of `block`, which is NULL or
// from malloc(). The collector frees the block, so the caller must not.
js_value js_adopt(char *block, size_t size);
