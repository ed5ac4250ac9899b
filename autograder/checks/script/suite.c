// The contract in script.h, called from C.
#include <string.h>

#include "host/contract.h"
#include "script.h"

static js_value run(const char *source) {
  story_restart();
  story("Source", "%s", source);
  story("Call", "script_run(), with the filename \"a.js\" and no names");
  return script_run(js_string(source), "a.js", js_undefined(), 0, NULL);
}

static const char *text_of(js_value result) {
  expect(result != NULL, "It returned NULL, although nothing should throw.");
  return js_to_text(result, NULL);
}

CONTRACT(returns_the_result) {
  expect_text("42", text_of(run("return 6 * 7;")));
  expect_text("undefined", text_of(run("6 * 7;")));

  const char *source = "return [this, a, b, c, d, e, f, g, h].join(' ');";
  const char *const letters[] = {"a", "b", "c", "d", "e", "f", "g", "h"};
  struct script_name names[SCRIPT_MOST_NAMES];
  for (size_t i = 0; i < SCRIPT_MOST_NAMES; i++) {
    names[i] = (struct script_name){letters[i], js_number((double)i + 1)};
  }
  story_restart();
  story("Source", "%s", source);
  story("Call", "script_run(), with self 'me' and the names a = 1 to h = 8");
  js_value result = script_run(js_string(source), "a.js", js_string("me"),
                               SCRIPT_MOST_NAMES, names);
  expect_text("me 1 2 3 4 5 6 7 8", text_of(result));
}

CONTRACT(names_the_file) {
  const char *stack = text_of(run("return new Error().stack;"));
  expect(strstr(stack, "a.js:1:8") != NULL,
         "The stack trace does not name line 1, column 8 of a.js:\n%.200s",
         stack);
}

CONTRACT(leaves_errors_pending) {
  expect(run("note('ran'); let 1st;") == NULL,
         "It returned a value, although the source has a syntax error.");
  story("Call", "js_catch(), to take the pending exception");
  expect_text("SyntaxError", text_of(js_get(js_catch(), "name")));
  expect_notes("");

  expect(run("note('ran'); throw 'this very string';") == NULL,
         "It returned a value, although the script threw.");
  story("Call", "js_catch(), to take the pending exception");
  expect_text("this very string", text_of(js_catch()));
  expect_notes("ran");
  expect(contract_output()[0] == '\0', "script_run() printed a report itself.");
}

// Spells out what a terminal would hide, and keeps the result on one line.
static const char *visible(const char *text, char shown[], size_t size) {
  size_t used = 0;
  for (; *text != '\0' && used + 3 < size; text++) {
    if (*text == '\t' || *text == '\n') {
      shown[used++] = '\\';
      shown[used++] = *text == '\t' ? 't' : 'n';
    } else {
      shown[used++] = *text;
    }
  }
  shown[used] = '\0';
  return shown;
}

// The syntax error comes straight from js_compile(), so that a fault in
// script_run() does not count twice.
static void expect_report(const char *source, const char *expected) {
  char shown[2][1024];
  js_compile(js_string(source), "a.js", 0, NULL);
  js_value thrown = js_catch();
  struct js_origin origin;
  js_origin_of(thrown, &origin);
  story_restart();
  story("Source", "%s", visible(source, shown[0], sizeof shown[0]));
  story("Origin", "line %d, start %d, end %d; the text has %zu bytes",
        origin.line, origin.start, origin.end, strlen(origin.text));
  story("Call", "script_report(), with its SyntaxError");
  script_report(thrown);
  expect_text(visible(expected, shown[0], sizeof shown[0]),
              visible(contract_output(), shown[1], sizeof shown[1]));
}

CONTRACT(underlines_it_all) {
  expect_report("let a = while;", "a.js:1\nlet a = while;\n        ^^^^^\n");
  expect_report("f();\nelse", "a.js:2\nelse\n^^^^\n");
  expect_report("f(1 +", "a.js:1\nf(1 +\n     \n");
}

CONTRACT(text_as_it_is) {
  expect_report("a %% b", "a.js:1\na %% b\n   ^\n");
  expect_report("  n %d else ", "a.js:1\n  n %d else \n       ^^^^\n");

  // As long a line as a minifier might leave.
  char source[1600];
  memset(source, ' ', sizeof source);
  memcpy(source + sizeof source - sizeof "else", "else", sizeof "else");
  js_compile(js_string(source), "a.js", 0, NULL);
  story_restart();
  story("Source", "1,595 spaces, then: else");
  story("Call", "script_report(), with its SyntaxError");
  script_report(js_catch());
  size_t size = strlen(contract_output());
  size_t expected = strlen("a.js:1\n") + (2 * sizeof source);
  expect(size == expected, "The report has %zu bytes, and should have %zu.",
         size, expected);
}

CONTRACT(tabs_under_tabs) {
  expect_report("\tx =\t1 else", "a.js:1\n\tx =\t1 else\n\t   \t  ^^^^\n");
  expect_report("1 'a\tb'", "a.js:1\n1 'a\tb'\n  ^^^^^\n");
}

CONTRACT(one_column_each) {
  expect_report("café else", "a.js:1\ncafé else\n     ^^^^\n");
  expect_report("1 '€5'", "a.js:1\n1 '€5'\n  ^^^^\n");
  expect_report("'🙂' else", "a.js:1\n'🙂' else\n    ^^^^\n");
}

CONTRACT(only_what_is_known) {
  expect_report("(a +\n b) = 1", "a.js:1\n(a +\n");

  story_restart();
  story("Call", "script_report(), with a number that was never thrown");
  script_report(js_number(7));
  expect_text("", contract_output());
}
