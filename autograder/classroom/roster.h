// Who is in the class, from a folder or from a course site's download.
#pragma once

#include "classroom/student.h"

// Lists every student. It takes the files of the one whose key is `only`, or of
// all if that is NULL. What is nobody's is named on standard error.
struct roster roster_read(const char *path, const char *only);
