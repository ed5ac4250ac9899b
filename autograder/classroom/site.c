#include "classroom/site.h"

#include <string.h>

#include "classroom/hand_in.h"

// The length of the number that `text` starts with, if "_" follows; or 0.
static int number_size(const char *text) {
  int size = (int)strspn(text, "0123456789");
  return text[size] == '_' ? size : 0;
}

// What follows the user's id: "ATTACHMENT_FILE", "text.html" or "link.html".
static const char *canvas_file(const char *text) {
  if (equals(text, "text.html") || equals(text, "link.html")) {
    return text;
  }
  return number_size(text) > 0 ? text + number_size(text) + 1 : NULL;
}

// "NAME[_LATE]_ID_..." or "[LATE_]anon_CODE_...". The code is not an id.
static struct owner canvas_owner(const char *path) {
  bool is_late = starts_with(path, "LATE_anon_");
  const char *anonymous = path + (is_late ? strlen("LATE_") : 0);
  if (starts_with(anonymous, "anon_")) {
    const char *end = strchr(anonymous + strlen("anon_"), '_');
    if (end != NULL && canvas_file(end + 1) != NULL) {
      return (struct owner){format("%.*s", (int)(end - anonymous), anonymous),
                            "", is_late, canvas_file(end + 1)};
    }
  }
  for (const char *at = strchr(path, '_'); at; at = strchr(at + 1, '_')) {
    int size = number_size(at + 1);
    if (size > 0 && canvas_file(at + size + 2) != NULL) {
      char *name = format("%.*s", (int)(at - path), path);
      is_late = ends_with(name, "_LATE");
      name[strlen(name) - (is_late ? strlen("_LATE") : 0)] = '\0';
      return (struct owner){name, format("%.*s", size, at + 1), is_late,
                            canvas_file(at + size + 2)};
    }
  }
  return (struct owner){0};
}

// "NAME_ID_assignsubmission_KIND", and then "/", "_/" or "_".
static struct owner moodle_owner(const char *path) {
  const char *mark = "_assignsubmission_";
  const char *end = strstr(path, mark);
  const char *id =
      end == NULL ? NULL : memrchr(path, '_', (size_t)(end - path));
  if (id == NULL || number_size(id + 1) == 0 ||
      path + strcspn(path, "/") < end) {
    return (struct owner){0};
  }
  const char *rest = end + strlen(mark);
  rest += strcspn(rest, "_/");
  rest += *rest == '_';
  return (struct owner){format("%.*s", (int)(id - path), path),
                        format("%.*s", number_size(id + 1), id + 1), false,
                        rest + (*rest == '/')};
}

static struct owner plain_owner(const char *path, bool is_folder) {
  size_t size = strcspn(path, "/");
  if (is_folder || path[size] == '/') {
    return (struct owner){format("%.*s", (int)size, path), "", false,
                          path + size + (path[size] == '/')};
  }
  size_t stem = hand_in_stem_size(path);
  return (struct owner){stem < size ? format("%.*s", (int)stem, path) : NULL,
                        "", false, path};
}

struct owner site_owner(enum site site, const char *path, bool is_folder) {
  if (site == SITE_CANVAS) {
    return is_folder || strchr(path, '/') ? (struct owner){0}
                                          : canvas_owner(path);
  }
  return site == SITE_MOODLE ? moodle_owner(path)
                             : plain_owner(path, is_folder);
}
