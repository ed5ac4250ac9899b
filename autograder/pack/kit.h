// A kit: a workbook for one assignment that holds no solution's source.
#pragma once

#include "course/assignment.h"

// Writes one into `folder`, which is new. `with_secrets` adds the seed and the
// private scenarios, for a grader that students cannot download.
void kit_write(const char *folder, const struct assignment *assignment,
               bool with_secrets);

// The text of the template at `path`, with these filled in: @TITLE@, @POINTS@
// (the total), @EXERCISES@ (a Markdown table) and @FILES@ (with commas).
const char *kit_fill_in(const char *path, const struct assignment *assignment);
