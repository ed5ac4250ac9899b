// How the grader's text is laid out on standard output.
#pragma once

#include "common/text.h"

enum colour { BOLD = 1, FAINT = 2, RED = 31, GREEN = 32, YELLOW = 33 };

// Is this a terminal, with NO_COLOR not set?
bool has_colour(void);

// `text` in colour if so, and otherwise as it is.
const char *paint(enum colour colour, const char *text);

// A label in the margin, and beside it the lines of `text`, as they are.
void print_row(const char *label, const char *text);

// The same, with `text` wrapped to fit 80 columns.
void print_prose(const char *label, const char *text);

// The lines of a table, which takes the margin's room too.
void print_table(const char *table);

// `line`, with spaces after it to make it `width` columns.
const char *pad(const char *line, size_t width);

// The first `most` lines of `text`, and then how many more there are.
const char *first_lines(const char *text, size_t most);
