// Strings and growing lists for the grader.
//
// What the grader allocates lasts until its process ends. That is soon: every
// exercise is judged in a process of its own (judge/progress.c).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(n) __attribute__((format(printf, (n), (n) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// Zeroed memory for `count` items.
void *allocate(size_t count, size_t item_size);

// A new string, as for printf.
PRINTF_LIKE(1) char *format(const char *pattern, ...);

// A string that grows. All zeroes is an empty one.
struct text {
  char *bytes;
  size_t size;
  size_t capacity;
};
void text_add(struct text *text, const char *bytes, size_t size);
PRINTF_LIKE(2) void text_printf(struct text *text, const char *pattern, ...);
const char *text_string(const struct text *text);

// A list of strings that grows. `items` ends with NULL, as an argv does.
struct strings {
  const char **items;
  size_t count;
};
void strings_add(struct strings *list, const char *item);
// Adds `items` up to their NULL. They may be NULL themselves.
void strings_add_all(struct strings *list, const char *const items[]);
bool strings_has(struct strings list, const char *item);
void strings_sort(struct strings list);

// The lines of `string`, without their LF or CRLF.
struct strings split_lines(const char *string);

bool equals(const char *a, const char *b);
bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);
const char *skip_blanks(const char *string);

// Without the blanks at either end.
const char *trim(const char *string);

// A file's text without its byte-order mark, and with every line ending in LF.
const char *plain_text(const char *text);

// Is all of `text` a whole number from `least` to `most`? If so, stores it.
bool parse_whole(const char *text, uint32_t least, uint32_t most,
                 uint32_t *number);

// Where `word` stands in `string` as a whole C or JavaScript name, or NULL.
const char *find_word(const char *string, const char *word);

const char *replace_all(const char *string, const char *old, const char *new);

// A copy that is valid UTF-8 and cannot command a terminal: any control
// character but tab and newline, and any stray byte, is written as \xNN.
const char *make_printable(const char *bytes, size_t size);
const char *printable(const char *string);

// Printable text, as it stays text in HTML and XML, even in double quotes.
const char *escape_markup(const char *string);

// How many columns a printable line takes, counting one for each character.
size_t count_columns(const char *line);

// ' Did you mean "NAME"?' if one of `names` is a slip away from `typed`, or "".
const char *did_you_mean(const char *typed, struct strings names);

// `word`, quoted if a shell would otherwise take it apart.
const char *shell_quote(const char *word);
