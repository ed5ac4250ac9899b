#include "report/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MARGIN = 12, PAGE_WIDTH = 80 };

bool has_colour(void) {
  const char *no_colour = getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) && (no_colour == NULL || no_colour[0] == '\0');
}

const char *paint(enum colour colour, const char *text) {
  return has_colour() ? format("\033[%dm%s\033[0m", colour, text) : text;
}

const char *pad(const char *line, size_t width) {
  size_t columns = count_columns(line);
  return format("%s%*s", line, columns < width ? (int)(width - columns) : 0,
                "");
}

void print_row(const char *label, const char *text) {
  struct strings lines = split_lines(text);
  for (size_t i = 0; i < lines.count; i++) {
    const char *margin = pad(format("  %s ", i == 0 ? label : ""), MARGIN);
    bool is_blank = i > 0 && lines.items[i][0] == '\0';
    printf("%s%s\n", is_blank ? "" : paint(FAINT, margin), lines.items[i]);
  }
}

void print_table(const char *table) {
  struct strings lines = split_lines(table);
  for (size_t i = 0; i < lines.count; i++) {
    printf("%s%s\n", lines.items[i][0] == '\0' ? "" : "  ", lines.items[i]);
  }
}

void print_prose(const char *label, const char *text) {
  char *wrapped = format("%s", text);
  char *last_space = NULL;
  const char *line = wrapped;
  for (char *at = wrapped; *at != '\0'; at++) {
    if (*at == '\n') {
      line = at + 1;
      last_space = NULL;
    } else if (*at == ' ') {
      last_space = at;
    } else if (at - line >= PAGE_WIDTH - MARGIN && last_space != NULL) {
      *last_space = '\n';
      line = last_space + 1;
      last_space = NULL;
    }
  }
  print_row(label, wrapped);
}

const char *first_lines(const char *text, size_t most) {
  struct strings lines = split_lines(text);
  struct text shown = {0};
  for (size_t i = 0; i < lines.count && i < most; i++) {
    text_printf(&shown, "%s\n", lines.items[i]);
  }
  if (lines.count > most) {
    text_printf(&shown, "... and %zu more lines\n", lines.count - most);
  }
  return text_string(&shown);
}
