// Whose a file is, by the way that a course site names its downloads.
#pragma once

#include "classroom/student.h"

struct owner {
  const char *name; // NULL if the path is not named in that site's way.
  const char *id;
  bool is_late;
  const char *rest; // The path within the student's hand-in.
};

// With SITE_NONE, a student is a folder or an archive at the top.
struct owner site_owner(enum site site, const char *path, bool is_folder);
