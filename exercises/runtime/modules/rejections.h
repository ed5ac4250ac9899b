// Exercise rejections: tell the program about rejected promises that nobody
// handles. js.h has the rules for values. Loop thread only.
//
// V8 calls the first two functions in the middle of running JavaScript. They
// only take notes; all reporting waits for rejections_report(). Keep a promise
// alive only while you owe a report about it. To remember something about one
// for longer, js_attach() is yours to use on it.
#pragma once

#include "js.h"

// region: contract-notes
// `promise` was rejected and has no handler: an "unhandled" report is owed.
void rejections_on_rejected(js_value promise, js_value reason);

// A promise that went to rejections_on_rejected() now has a handler. This comes
// at most once for each. What follows depends on its "unhandled" report:
//
// - Still waiting for a batch: the report is called off.
// - In the batch under way, but not begun: it goes ahead, and no other follows.
// - Begun, even if its listener is still running: a "handled" report is owed.
void rejections_on_handled(js_value promise);
// endregion: contract-notes

// region: contract-report
enum rejections_result {
  REJECTIONS_NONE,     // No report was owed.
  REJECTIONS_REPORTED, // At least one was made, so JavaScript may have run.
  REJECTIONS_THREW,    // An emit function below returned false.
};

// First makes every "handled" report, oldest first, including any that come to
// be owed meanwhile. Then makes the "unhandled" reports that are owed at that
// moment, oldest first, as one batch; newer ones wait for the next call.
//
// If a report throws, returns at once. The rest of the batch, if it had begun,
// is forgotten: those promises get no report of either kind, ever. Everything
// else is still owed.
enum rejections_result rejections_report(void);

// The program is over: forgets whatever is owed.
void rejections_close(void);
// endregion: contract-report

// region: given
// Given. Each makes one report, and returns false if a listener threw. The
// listeners may reject or handle any promise.
bool rejections_emit_unhandled(js_value promise, js_value reason);
bool rejections_emit_handled(js_value promise);
// endregion: given

// Given, for the binding: the JavaScript that words the two reports.
void rejections_set_reporters(js_value unhandled, js_value handled);
