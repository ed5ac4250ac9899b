// Reading the course's JSON files, and writing results.
#pragma once

#include <jansson.h>

#include "common/text.h"

// A mistake in the file is the grader's failure, and is named with its line.
json_t *json_read(const char *path);

// The string under `key`, or `fallback`.
const char *json_text(const json_t *object, const char *key,
                      const char *fallback);

// The whole number under `key`, or `fallback`.
int json_int(const json_t *object, const char *key, int fallback);

// Points have at most two decimals, and are added up as whole hundredths.
json_t *json_points(int hundredths);
int json_hundredths(const json_t *object, const char *key);

// The strings in the array under `key`, if there is one.
struct strings json_strings(const json_t *object, const char *key);

// A JSON string of make_printable(string).
json_t *json_printable(const char *string);

// Indented, and ending with a newline.
const char *json_to_text(const json_t *value);
