#include "course/assignment.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "course/private.h"

enum { MOST_BYTES = 1 << 16, MOST_POINTS = 10000 };

struct reader {
  struct assignment *assignment;
  const char *place;     // "FILE:LINE".
  struct exercise *last; // Of the nearest `exercise` line above.
  struct strings seen;   // What may be said only once.
};

#define MISTAKE(reader, ...)                                                   \
  fail_usage("%s: %s", (reader)->place, printable(format(__VA_ARGS__)))

static void say_once(struct reader *reader, const char *what) {
  if (strings_has(reader->seen, what)) {
    MISTAKE(reader, "%s is given twice", what);
  }
  strings_add(&reader->seen, what);
}

static uint32_t read_whole(const struct reader *reader, const char *what,
                           const char *text, uint32_t least, uint32_t most) {
  uint32_t number = 0;
  if (!parse_whole(text, least, most, &number)) {
    MISTAKE(reader, "%s must be a whole number from %u to %u, not \"%s\"", what,
            least, most, text);
  }
  return number;
}

// Cuts "NAME, POINTS" down to its name. Returns 0 if it has no points.
static int take_points(const struct reader *reader, const char **value) {
  const char *comma = strchr(*value, ',');
  if (comma == NULL) {
    return 0;
  }
  *value = trim(format("%.*s", (int)(comma - *value), *value));
  return (int)read_whole(reader, "the points", trim(comma + 1), 1, MOST_POINTS);
}

static void read_title(struct reader *reader, const char *value) {
  say_once(reader, "the title");
  reader->assignment->title = printable(value);
}

static void read_seed(struct reader *reader, const char *value) {
  say_once(reader, "the seed");
  reader->assignment->seed =
      read_whole(reader, "the seed", value, 0, UINT32_MAX);
  reader->assignment->has_seed = true;
}

// The offset is required, because a server's zone is rarely the class's.
static void read_due(struct reader *reader, const char *value) {
  say_once(reader, "the due date");
  struct tm date = {0};
  const char *end = strptime(value, "%Y-%m-%d %H:%M %z", &date);
  int day = date.tm_mday;
  time_t offset = date.tm_gmtoff;
  reader->assignment->due = timegm(&date) - offset;
  if (end == NULL || *end != '\0' || date.tm_mday != day ||
      reader->assignment->due <= 0) {
    MISTAKE(reader,
            "\"%s\" is not a date, a time and an offset from UTC, as in "
            "2030-03-14 23:59 -05:00",
            value);
  }
}

static const char *resolve(const struct reader *reader, const char *folder,
                           const char *name) {
  const char *path =
      realpath(name[0] == '/' ? name : format("%s/%s", folder, name), NULL);
  if (path == NULL) {
    MISTAKE(reader, "%s: %s (in %s)", name, strerror(errno), folder);
  }
  return path;
}

static void read_private(struct reader *reader, const char *value) {
  say_once(reader, "the private folder");
  if (reader->last != NULL) {
    MISTAKE(reader, "name the private folder before the first exercise");
  }
  const char *file = realpath(reader->assignment->path, NULL);
  const char *folder = resolve(reader, file_folder(file), value);
  if (starts_with(format("%s/", folder), format("%s/", getcwd(NULL, 0)))) {
    MISTAKE(reader,
            "%s is inside the repository, and could be published with it. "
            "Move it out.",
            value);
  }
  reader->assignment->private_folder = folder;
}

static struct exercise *find_exercise(const struct reader *reader,
                                      const char *name) {
  const char *private = reader->assignment->private_folder;
  if (private != NULL && !strpbrk(name, "/.") &&
      file_exists(format("%s/%s/manifest.json", private, name))) {
    return private_exercise(reader->place, format("%s/%s", private, name));
  }
  const struct exercise *stock = course_find(name);
  if (stock == NULL) {
    MISTAKE(reader,
            "no exercise is called \"%s\". Write \"exercise: NAME\" or "
            "\"exercise: NAME, POINTS\", with one of: %s.",
            name, course_names(course_all()));
  }
  struct exercise *copy = allocate(1, sizeof *copy);
  *copy = *stock;
  return copy;
}

static void read_exercise(struct reader *reader, const char *value) {
  int points = take_points(reader, &value);
  say_once(reader, format("the exercise %s", value));
  reader->last = find_exercise(reader, value);
  reader->last->points = points;
  struct exercises *exercises = &reader->assignment->exercises;
  exercises->items[exercises->count++] = reader->last;
}

static void read_scenario(struct reader *reader, const char *value) {
  int points = take_points(reader, &value);
  const char *folder = reader->assignment->private_folder;
  if (folder == NULL || reader->last == NULL) {
    MISTAKE(reader, "a scenario needs a \"private:\" line and an \"exercise:\" "
                    "line above it");
  }
  const char *path = resolve(reader, folder, value);
  if (!file_is_regular(path)) {
    MISTAKE(reader, "%s is not a file", value);
  }
  say_once(reader, format("%s, for %s,", value, reader->last->name));
  private_add_scenario(reader->place, reader->last, path,
                       points > 0 ? points : 1);
}

static void read_line(struct reader *reader, const char *line) {
  static const struct {
    const char *key;
    void (*read)(struct reader *reader, const char *value);
  } keys[] = {
      {"title", read_title},       {"seed", read_seed},
      {"due", read_due},           {"private", read_private},
      {"exercise", read_exercise}, {"scenario", read_scenario},
  };
  int size = (int)strcspn(line, ":");
  const char *key = trim(format("%.*s", size, line));
  for (size_t i = 0; i < COUNT_OF(keys) && line[size] == ':'; i++) {
    if (strcasecmp(key, keys[i].key) == 0) {
      const char *value = trim(line + size + 1);
      if (value[0] == '\0' || value[0] == ',') {
        MISTAKE(reader, "\"%s:\" needs a value", key);
      }
      keys[i].read(reader, value);
      return;
    }
  }
  MISTAKE(reader,
          "\"%.40s\" does not start with title:, seed:, due:, private:, "
          "exercise: or scenario:",
          line);
}

static struct strings read_lines(const char *path) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  size_t size = 0;
  const char *text = fd < 0 ? NULL : file_read_fd(fd, MOST_BYTES + 1, &size);
  if (text == NULL) {
    fail_usage("%s: %s", path, strerror(errno));
  }
  close(fd);
  if (size > MOST_BYTES || strlen(text) < size) {
    fail_usage("%s:1: an assignment is UTF-8 text of at most 64 KiB. If this "
               "is UTF-16, save it as UTF-8.",
               path);
  }
  return split_lines(plain_text(text));
}

const struct assignment *assignment_read(const char *path) {
  struct strings lines = read_lines(path);
  struct assignment *assignment = allocate(1, sizeof *assignment);
  *assignment = (struct assignment){path, "Loopbook"};
  assignment->exercises = course_make_room(lines.count);
  struct reader reader = {assignment, format("%s:1", path)};
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = trim(lines.items[i]);
    reader.place = format("%s:%zu", path, i + 1);
    if (line[0] != '\0' && line[0] != '#') {
      read_line(&reader, line);
    }
  }
  if (reader.last == NULL) {
    MISTAKE(&reader, "the file ends without an \"exercise:\" line");
  }
  course_replace(assignment->exercises);
  return assignment;
}

const struct assignment *assignment_of_course(void) {
  static struct assignment whole = {.title = "Loopbook"};
  whole.exercises = course_all();
  return &whole;
}

bool assignment_is_due(const struct assignment *assignment) {
  return assignment->due != 0 && time(NULL) >= assignment->due;
}
