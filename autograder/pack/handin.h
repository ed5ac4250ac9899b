// Finding the answers in what one student has given a hosted grader.
#pragma once

#include "common/text.h"

// Copies the course's files from the folder or archive `path` to `folder`,
// shaped like exercises/. Returns lines that say what could not be taken.
const char *handin_collect(const char *path, const char *folder);
