// Exercise script: run a file's text, and say where it went wrong. js.h has
// the rules for values and errors. Loop thread only.
#pragma once

#include "js.h"

// region: contract-run
// A name that a script can use without declaring it, such as `require`.
struct script_name {
  const char *name;
  js_value value;
};

enum { SCRIPT_MOST_NAMES = 8 };

// Compiles `source` as the body of a function whose parameters are the `count`
// names, in order, and calls it once with their values and with `self` as its
// `this`. Stack traces name `filename`. Returns what the function returned.
// If compiling or running throws, returns NULL with that exception pending.
js_value script_run(js_value source, const char *filename, js_value self,
                    size_t count, const struct script_name names[]);
// endregion: contract-run

// region: contract-report
// Shows where `thrown` came from, on OUTPUT_STDERR, in three lines:
//
//     /home/me/sum.js:7          the origin's filename and line
//     const total = while;       its text, as it is
//                   ^^^^^        a caret under each guilty character
//
// Before the carets comes a tab for each tab and a space for every other
// character. A guilty tab gets a caret like the rest. `start` and `end` count
// bytes, but a character of several UTF-8 bytes gets one space or one caret:
// each byte of it but the first looks like 10xxxxxx. If start == end there are
// blanks and no caret.
//
// Each line ends in a newline. The third is left out unless
// 0 <= start <= end <= strlen(text). If V8 does not know the origin, nothing
// is shown.
void script_report(js_value thrown);
// endregion: contract-report
