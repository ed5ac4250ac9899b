// Results (judge/progress.h) in the formats that other programs read. Whatever
// a student wrote is only ever a quoted string in them.
#pragma once

#include "common/json.h"

// What report_exercise() prints, without colour.
const char *report_as_text(const json_t *result);

// TAP 14 and JUnit XML, with one test for each check.
const char *report_as_tap(const json_t *results);
const char *report_as_junit(const json_t *results);

// JUnit XML that says only that the grader has failed.
const char *report_error_as_junit(const char *message);
