#include "common/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fail.h"

static void *insist_on(void *block) {
  if (block == NULL) {
    fail_grader("out of memory");
  }
  return block;
}

void *allocate(size_t count, size_t item_size) {
  return insist_on(calloc(count + 1, item_size));
}

static char *format_list(const char *pattern, va_list arguments) {
  char *string = NULL;
  return insist_on(vasprintf(&string, pattern, arguments) < 0 ? NULL : string);
}

char *format(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *string = format_list(pattern, arguments);
  va_end(arguments);
  return string;
}

void text_add(struct text *text, const char *bytes, size_t size) {
  if (text->size + size + 1 > text->capacity) {
    text->capacity = 2 * (text->size + size + 1);
    text->bytes = insist_on(realloc(text->bytes, text->capacity));
  }
  memcpy(text->bytes + text->size, bytes, size);
  text->size += size;
  text->bytes[text->size] = '\0';
}

void text_printf(struct text *text, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *string = format_list(pattern, arguments);
  va_end(arguments);
  text_add(text, string, strlen(string));
  free(string);
}

const char *text_string(const struct text *text) {
  return text->bytes == NULL ? "" : text->bytes;
}

void strings_add(struct strings *list, const char *item) {
  // The capacity doubles whenever the count reaches a power of two.
  if ((list->count & (list->count - 1)) == 0) {
    list->items = (const char **)insist_on(reallocarray(
        (void *)list->items, (2 * list->count) + 2, sizeof *list->items));
  }
  list->items[list->count++] = item;
  list->items[list->count] = NULL;
}

void strings_add_all(struct strings *list, const char *const items[]) {
  for (; items != NULL && *items != NULL; items++) {
    strings_add(list, *items);
  }
}

bool strings_has(struct strings list, const char *item) {
  for (size_t i = 0; i < list.count; i++) {
    if (equals(list.items[i], item)) {
      return true;
    }
  }
  return false;
}

static int by_bytes(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(struct strings list) {
  if (list.count > 0) {
    qsort((void *)list.items, list.count, sizeof *list.items, by_bytes);
  }
}

struct strings split_lines(const char *string) {
  struct strings lines = {0};
  while (*string != '\0') {
    size_t size = strcspn(string, "\n");
    size_t shown = size - (size > 0 && string[size - 1] == '\r');
    strings_add(&lines, format("%.*s", (int)shown, string));
    string += size + (string[size] == '\n');
  }
  return lines;
}

bool equals(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

bool starts_with(const char *string, const char *prefix) {
  return strncmp(string, prefix, strlen(prefix)) == 0;
}

const char *skip_blanks(const char *string) {
  return string + strspn(string, " \t");
}

bool ends_with(const char *string, const char *suffix) {
  size_t size = strlen(string);
  return size >= strlen(suffix) &&
         equals(string + size - strlen(suffix), suffix);
}

const char *trim(const char *string) {
  string = skip_blanks(string);
  size_t size = strlen(string);
  while (size > 0 && isblank((unsigned char)string[size - 1])) {
    size--;
  }
  return format("%.*s", (int)size, string);
}

const char *plain_text(const char *text) {
  const char *mark = "\xEF\xBB\xBF";
  text += starts_with(text, mark) ? strlen(mark) : 0;
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

bool parse_whole(const char *text, uint32_t least, uint32_t most,
                 uint32_t *number) {
  char *end = NULL;
  unsigned long long value = strtoull(text, &end, 10);
  *number = (uint32_t)value;
  return isdigit((unsigned char)text[0]) && *end == '\0' && value >= least &&
         value <= most;
}

static bool is_in_name(char c) {
  return isalnum((unsigned char)c) || c == '_';
}

const char *find_word(const char *string, const char *word) {
  for (const char *at = strstr(string, word); at; at = strstr(at + 1, word)) {
    if ((at == string || !is_in_name(at[-1])) &&
        !is_in_name(at[strlen(word)])) {
      return at;
    }
  }
  return NULL;
}

const char *replace_all(const char *string, const char *old, const char *new) {
  struct text result = {0};
  for (const char *at = strstr(string, old); at; at = strstr(string, old)) {
    text_printf(&result, "%.*s%s", (int)(at - string), string, new);
    string = at + strlen(old);
  }
  text_add(&result, string, strlen(string));
  return text_string(&result);
}

// The size of the well-formed UTF-8 character at `bytes`, or 0.
static size_t character_size(const unsigned char *bytes, size_t size) {
  if (bytes[0] < 0x80) {
    return 1;
  }
  size_t length = bytes[0] >= 0xF0 ? 4 : 2 + (bytes[0] >= 0xE0);
  unsigned code = bytes[0] & (0x7FU >> length);
  for (size_t i = 1; i < length; i++) {
    if (i >= size || (bytes[i] & 0xC0) != 0x80) {
      return 0;
    }
    code = (code << 6) | (bytes[i] & 0x3FU);
  }
  // The smallest two-byte characters are control characters too.
  static const unsigned smallest[] = {0, 0, 0xA0, 0x800, 0x10000};
  bool is_legal = bytes[0] >= 0xC0 && bytes[0] < 0xF8 &&
                  code >= smallest[length] && code <= 0x10FFFF &&
                  (code & ~0x7FFU) != 0xD800;
  return is_legal ? length : 0;
}

const char *make_printable(const char *bytes, size_t size) {
  struct text result = {0};
  for (size_t i = 0; i < size;) {
    unsigned char byte = (unsigned char)bytes[i];
    size_t length = character_size((const unsigned char *)bytes + i, size - i);
    if (length == 0 || (iscntrl(byte) && byte != '\t' && byte != '\n')) {
      text_printf(&result, "\\x%02x", byte);
      i++;
    } else {
      text_add(&result, bytes + i, length);
      i += length;
    }
  }
  return text_string(&result);
}

const char *printable(const char *string) {
  return make_printable(string, strlen(string));
}

const char *escape_markup(const char *string) {
  static const char specials[] = "&<>\"";
  static const char *const names[] = {"amp", "lt", "gt", "quot"};
  struct text text = {0};
  for (const char *at = string; *at != '\0'; at++) {
    const char *special = strchr(specials, *at);
    if (special != NULL) {
      text_printf(&text, "&%s;", names[special - specials]);
    } else if (starts_with(at, "\uFFFE") || starts_with(at, "\uFFFF")) {
      text_printf(&text, "\uFFFD"); // XML has no way to hold those two.
      at += 2;
    } else {
      text_add(&text, at, 1);
    }
  }
  return text_string(&text);
}

size_t count_columns(const char *line) {
  size_t columns = 0;
  for (; *line != '\0'; line++) {
    columns += (*line & 0xC0) != 0x80;
  }
  return columns;
}

// How many letters must be added, dropped or changed, up to `most` + 1. Two
// that have swapped places count once, and case does not count.
static size_t slips_between(const char *a, const char *b, size_t most) {
  while (*a != '\0' && tolower((unsigned char)*a) == *b) {
    a++;
    b++;
  }
  if (*a == '\0' || *b == '\0' || most == 0) {
    size_t left = strlen(a) + strlen(b);
    return left <= most ? left : most + 1;
  }
  bool is_swap = a[0] == b[1] && a[1] == b[0];
  const size_t skips[][2] = {{1, 0}, {0, 1}, {1 + is_swap, 1 + is_swap}};
  size_t fewest = most;
  for (size_t i = 0; i < COUNT_OF(skips); i++) {
    size_t slips = slips_between(a + skips[i][0], b + skips[i][1], most - 1);
    fewest = slips < fewest ? slips : fewest;
  }
  return fewest + 1;
}

const char *did_you_mean(const char *typed, struct strings names) {
  const char *best = NULL;
  size_t fewest = strlen(typed) > 4 ? 3 : 2;
  for (size_t i = 0; i < names.count; i++) {
    size_t slips = slips_between(typed, names.items[i], 2);
    if (slips < fewest) {
      best = names.items[i];
      fewest = slips;
    }
  }
  return best == NULL ? "" : format(" Did you mean \"%s\"?", best);
}

const char *shell_quote(const char *word) {
  for (const char *c = word; *c != '\0'; c++) {
    if (!is_in_name(*c) && strchr("-+.,/", *c) == NULL) {
      return format("'%s'", replace_all(word, "'", "'\\''"));
    }
  }
  return word;
}
