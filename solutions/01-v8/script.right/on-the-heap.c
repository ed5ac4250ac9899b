// Allocates its arrays, and writes the line of carets in one piece, a whole
// character at a time.
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "output.h"
#include "script.h"

js_value script_run(js_value source, const char *filename, js_value self,
                    size_t count, const struct script_name names[]) {
  const char **words =
      (const char **)memory_zeroed((count + 1) * sizeof *words);
  js_value *values = (js_value *)memory_zeroed((count + 1) * sizeof(js_value));
  for (size_t left = count; left > 0; left--) {
    words[left - 1] = names[left - 1].name;
    values[left - 1] = names[left - 1].value;
  }
  js_value result = js_compile(source, filename, count, words);
  if (result != NULL) {
    result = js_call(result, self, count, values);
  }
  free((void *)words);
  free((void *)values);
  return result != NULL ? result : js_throw(js_catch());
}

static int character_size(unsigned char first) {
  return 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
}

void script_report(js_value thrown) {
  struct js_origin at;
  if (!js_origin_of(thrown, &at)) {
    return;
  }
  output_printf(OUTPUT_STDERR, "%s:%d\n", at.filename, at.line);
  output_printf(OUTPUT_STDERR, "%s\n", at.text);
  if (at.start < 0 || at.end < at.start || at.end > (int)strlen(at.text)) {
    return;
  }
  char *marks = memory_zeroed((size_t)at.end + 1);
  size_t size = 0;
  int i = 0;
  for (; i < at.start; i += character_size((unsigned char)at.text[i])) {
    marks[size++] = at.text[i] == '\t' ? '\t' : ' ';
  }
  for (; i < at.end; i += character_size((unsigned char)at.text[i])) {
    marks[size++] = '^';
  }
  marks[size++] = '\n';
  output_write(OUTPUT_STDERR, marks, size);
  free(marks);
}
