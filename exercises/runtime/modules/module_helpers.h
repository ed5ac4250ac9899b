// The part of resolve's and loader's given code that is written in JavaScript:
// package.json, the wording of errors, ES modules. For given code only.
#pragma once

#include "js.h"

// The layer above supplies an object of functions, once.
void module_helpers_set(js_value helpers);

// Calls the one called `name`. May throw.
js_value module_helpers_call(const char *name, size_t count,
                             const js_value arguments[]);

// The value of the one called `name`.
js_value module_helpers_get(const char *name);
