// Orders and schedules, for people.
#include <string.h>

#include "report/layout.h"
#include "report/report.h"

enum { LINES_BEFORE = 8, LINES_AFTER = 7, MOST_COLUMNS = 73 };

static const char *text_at(const json_t *lines, size_t index) {
  return json_text(json_array_get(lines, index), "text", NULL);
}

// A heading and the lines from `first` up to `end`, each with its place.
static struct strings make_side(const json_t *lines, const char *heading,
                                size_t first, size_t end) {
  size_t width = 0;
  for (size_t i = first; i < end && text_at(lines, i) != NULL; i++) {
    size_t columns = count_columns(text_at(lines, i));
    width = columns > width ? columns : width;
  }
  struct strings side = {0};
  strings_add(&side, heading);
  for (size_t i = first; i < end; i++) {
    const char *text = text_at(lines, i) ? text_at(lines, i) : "";
    const char *where = json_text(json_array_get(lines, i), "where", "");
    strings_add(&side, where[0] == '\0' || equals(where, "stderr")
                           ? text
                           : format("%s  (%s)", pad(text, width), where));
  }
  return side;
}

static void add_line(struct text *table, bool is_marked, const char *line) {
  size_t size = strlen(line);
  while (size > 0 && line[size - 1] == ' ') {
    size--;
  }
  line = format("%c %.*s", is_marked ? '>' : ' ', (int)size, line);
  text_printf(table, "%s\n",
              size == 0   ? ""
              : is_marked ? paint(RED, line)
                          : line);
}

static size_t width_of(struct strings side) {
  size_t width = 0;
  for (size_t i = 0; i < side.count; i++) {
    size_t columns = count_columns(side.items[i]);
    width = columns > width ? columns : width;
  }
  return width;
}

// Sides that are too wide to stand together go one above the other.
static const char *join_sides(struct strings left, struct strings right,
                              size_t marked) {
  size_t width = width_of(left);
  bool is_stacked = width + width_of(right) > MOST_COLUMNS;
  struct text table = {0};
  for (size_t i = 0; i < left.count; i++) {
    if (is_stacked && i > marked && left.items[i][0] == '\0') {
      break;
    }
    add_line(&table, i == marked,
             is_stacked ? left.items[i]
                        : format("%s   %s", pad(left.items[i], width),
                                 right.items[i]));
  }
  text_printf(&table, "%s", is_stacked ? "\n" : "");
  // A side that has run out is blank to its end, or to its marked line.
  while (right.count > marked + 1 && right.items[right.count - 1][0] == '\0') {
    right.count--;
  }
  for (size_t i = 0; is_stacked && i < right.count; i++) {
    add_line(&table, i == marked, right.items[i]);
  }
  return text_string(&table);
}

const char *report_order(const json_t *failure, const char *expected_title,
                         const char *actual_title) {
  const json_t *expected = json_object_get(failure, "expected");
  const json_t *actual = json_object_get(failure, "actual");
  size_t same = 0;
  while (text_at(expected, same) != NULL && text_at(actual, same) != NULL &&
         equals(text_at(expected, same), text_at(actual, same))) {
    same++;
  }
  bool is_hang = equals(json_text(failure, "kind", ""), "hang");
  if (expected == NULL || (text_at(actual, same) == NULL && !is_hang)) {
    return NULL;
  }
  size_t longest = json_array_size(expected) > json_array_size(actual)
                       ? json_array_size(expected)
                       : json_array_size(actual);
  size_t first = same > LINES_BEFORE ? same - LINES_BEFORE : 0;
  size_t end = same + LINES_AFTER < longest ? same + LINES_AFTER : longest;
  const char *table =
      join_sides(make_side(expected, expected_title, first, end),
                 make_side(actual, actual_title, first, end), same - first + 1);
  return format("%s%s%s",
                first > 0 ? format("  (after %zu lines that agree)\n", first)
                          : "",
                table, end < longest ? "  ...\n" : "");
}
