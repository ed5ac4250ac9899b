// An assignment as a kit carries it: already built and recorded, so that it
// needs neither solutions nor the instructor's private folder.
#pragma once

#include "common/json.h"
#include "course/assignment.h"

// Both are under build/, where a kit's `make` puts them.
#define FROZEN_ASSIGNMENT "build/assignment.json"
const char *frozen_starter_path(const struct exercise *exercise);

// Without `with_secrets`, it has neither the seed nor the private scenarios.
json_t *frozen_write(const struct assignment *assignment, bool with_secrets);

// Is this workbook a kit?
bool frozen_exists(void);

// The kit's assignment. From then on course_all() is its exercises.
const struct assignment *frozen_read(void);
