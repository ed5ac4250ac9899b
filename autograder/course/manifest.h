#pragma once

#include "course/course.h"

// Reads autograder/checks/NAME/manifest.json, given that path. Under build/
// it is the copy of a private one.
struct exercise *manifest_read(const char *path);
