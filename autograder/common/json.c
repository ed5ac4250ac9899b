#include "common/json.h"

#include <stdlib.h>

#include "common/fail.h"

json_t *json_read(const char *path) {
  json_error_t error;
  json_t *value = json_load_file(path, JSON_REJECT_DUPLICATES, &error);
  if (value == NULL) {
    fail_grader("%s:%d: %s", path, error.line, error.text);
  }
  return value;
}

const char *json_text(const json_t *object, const char *key,
                      const char *fallback) {
  const char *string = json_string_value(json_object_get(object, key));
  return string != NULL ? string : fallback;
}

int json_int(const json_t *object, const char *key, int fallback) {
  const json_t *value = json_object_get(object, key);
  return json_is_integer(value) ? (int)json_integer_value(value) : fallback;
}

json_t *json_points(int hundredths) {
  return hundredths % 100 == 0 ? json_integer(hundredths / 100)
                               : json_real(hundredths / 100.0);
}

int json_hundredths(const json_t *object, const char *key) {
  return (int)(((json_number_value(json_object_get(object, key)) * 200) + 1) /
               2);
}

struct strings json_strings(const json_t *object, const char *key) {
  struct strings list = {0};
  const json_t *array = json_object_get(object, key);
  for (size_t i = 0; i < json_array_size(array); i++) {
    const char *item = json_string_value(json_array_get(array, i));
    if (item == NULL) {
      fail_grader("every item of \"%s\" must be a string", key);
    }
    strings_add(&list, item);
  }
  return list;
}

json_t *json_printable(const char *string) {
  return json_string(printable(string));
}

const char *json_to_text(const json_t *value) {
  char *bare = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
  const char *text = format("%s\n", bare);
  free(bare);
  return text;
}
