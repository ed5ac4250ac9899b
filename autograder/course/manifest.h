#pragma once

#include "course/course.h"

// Reads autograder/checks/NAME/manifest.json, given that path.
const struct exercise *manifest_read(const char *path);
