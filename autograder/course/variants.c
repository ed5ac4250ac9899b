#include "course/variants.h"

#include <stdlib.h>
#include <string.h>

#include "common/fail.h"
#include "common/file.h"

static const char begin_mark[] = "// BEGIN SOLUTION:";
static const char end_mark[] = "// END SOLUTION";

static const char *read_solution(const struct exercise *exercise) {
  return file_read(exercise->solution, NULL);
}

const char *variant_starter(const struct exercise *exercise) {
  struct strings lines = split_lines(read_solution(exercise));
  struct text starter = {0};
  bool is_hidden = false;
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    const char *code = skip_blanks(line);
    int indent = (int)(code - line);
    bool begins = starts_with(code, begin_mark);
    bool ends = starts_with(code, end_mark);
    if (begins ? is_hidden : ends && !is_hidden) {
      fail_grader("%s:%zu: this mark is out of turn", exercise->solution,
                  i + 1);
    }
    if (begins) {
      text_printf(&starter, "%*s// TODO:%s\n", indent, "",
                  code + strlen(begin_mark));
      if (indent > 0) { // Then it is inside a function.
        text_printf(&starter, "%*sNOT_STARTED();\n", indent, "");
      }
    } else if (!is_hidden) {
      text_printf(&starter, "%s\n", line);
    }
    is_hidden = begins || (is_hidden && !ends);
  }
  return text_string(&starter);
}

size_t variant_count_gaps(const char *source) {
  struct strings lines = split_lines(source);
  size_t count = 0;
  for (size_t i = 0; i < lines.count; i++) {
    count += starts_with(skip_blanks(lines.items[i]), "NOT_STARTED()");
  }
  return count;
}

bool variant_is_started(const struct exercise *exercise, const char *source) {
  return variant_count_gaps(source) <
         strtoul(file_read(exercise->gaps, NULL), NULL, 10);
}

struct edit {
  struct text before;
  struct text after;
};

static const char *apply(const char *path, const char *source,
                         struct edit edit) {
  const char *before = text_string(&edit.before);
  const char *first = strstr(source, before);
  if (first == NULL || strstr(first + 1, before) != NULL) {
    fail_grader("%s: these lines must stand exactly once in the solution:%s",
                path, before);
  }
  return replace_all(source, before, text_string(&edit.after));
}

// After the description, each "@@" line opens an edit. Its lines begin with "-"
// (take out), "+" (put in) or a space (keep, to pin the place down).
const char *variant_wrong(const struct exercise *exercise,
                          const char *mistake) {
  const char *path = format("solutions/%s/%s.wrong/%s.diff", exercise->chapter,
                            exercise->name, mistake);
  struct strings lines = split_lines(file_read(path, NULL));
  strings_add(&lines, "@@");
  const char *source = read_solution(exercise);
  struct edit edit = {0};
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    const char *rest = line + (line[0] != '\0');
    if (starts_with(line, "@@")) {
      source = edit.before.size > 0 ? apply(path, source, edit) : source;
      edit = (struct edit){0};
      text_printf(&edit.before, "\n");
      text_printf(&edit.after, "\n");
    } else if (edit.before.size > 0) {
      if (line[0] != '+') {
        text_printf(&edit.before, "%s\n", rest);
      }
      if (line[0] != '-') {
        text_printf(&edit.after, "%s\n", rest);
      }
    }
  }
  return source;
}
