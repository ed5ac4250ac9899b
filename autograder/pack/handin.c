#include "pack/handin.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#include "common/file.h"
#include "course/course.h"
#include "pack/tree.h"

// A file is cut just past the size that answer_read() refuses.
enum {
  MOST_BYTES = (1 << 20) + 1,
  MOST_ENTRIES = 100000,
  MOST_UNPACKED_BYTES = 256 << 20,
};

struct candidate {
  const char *name;
  struct text contents;
  bool is_in_chapter; // Such a file wins over one that is not.
  const char *rival;  // Another as good, with other contents.
};

// A whole workbook has other files with the exercises' names.
static bool is_elsewhere(const char *name) {
  static const char *const folders[] = {"/runtime/", "/solutions/", "/build/",
                                        "/chapters/", "/autograder/"};
  for (size_t i = 0; i < COUNT_OF(folders); i++) {
    if (strstr(name, folders[i]) != NULL) {
      return true;
    }
  }
  return false;
}

static void consider(struct candidate *best, struct candidate found) {
  if (best->name == NULL || found.is_in_chapter > best->is_in_chapter) {
    *best = found;
  } else if (found.is_in_chapter == best->is_in_chapter &&
             !equals(plain_text(text_string(&found.contents)),
                     plain_text(text_string(&best->contents)))) {
    best->rival = found.name;
  }
}

// `name` starts with a slash.
static void take_entry(struct archive *archive, const char *name,
                       struct candidate *candidates) {
  static char bytes[MOST_BYTES];
  for (size_t i = 0; i < course_all().count && !is_elsewhere(name); i++) {
    const struct exercise *exercise = course_all().items[i];
    if (strcasecmp(basename(name), format("%s.c", exercise->name)) == 0) {
      struct candidate found = {
          printable(name + 1),
          .is_in_chapter = ends_with(file_folder(name), exercise->chapter)};
      ssize_t size = archive_read_data(archive, bytes, sizeof bytes);
      if (size >= 0) {
        text_add(&found.contents, bytes, (size_t)size);
        consider(&candidates[i], found);
      }
    }
  }
}

// Nothing is unpacked and no link is followed. Returns the trouble, or NULL.
static const char *scan(const char *path, struct candidate *candidates) {
  bool is_folder = !file_is_regular(path);
  struct archive *archive =
      is_folder ? archive_read_disk_new() : archive_read_new();
  if (!is_folder) {
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
  }
  int status = is_folder ? archive_read_disk_open(archive, path)
                         : archive_read_open_filename(archive, path, 1 << 16);
  struct archive_entry *entry = NULL;
  long long bytes = 0;
  for (int count = 0; status >= ARCHIVE_WARN; count++) {
    status = archive_read_next_header(archive, &entry);
    if (status == ARCHIVE_EOF) {
      return NULL;
    }
    const char *name =
        status < ARCHIVE_WARN ? NULL : archive_entry_pathname(entry);
    bytes += is_folder || name == NULL ? 0 : archive_entry_size(entry);
    if (count == MOST_ENTRIES || bytes > MOST_UNPACKED_BYTES) {
      return "It has over 100,000 files or 256 MiB, and the rest was not read.";
    }
    if (name != NULL && archive_entry_filetype(entry) == AE_IFREG) {
      name = replace_all(name + (is_folder ? strlen(path) : 0), "\\", "/");
      take_entry(archive, format("%s%s", is_folder ? "" : "/", name),
                 candidates);
    } else if (is_folder && name != NULL) {
      archive_read_disk_descend(archive);
    }
  }
  return "It cannot be read as a folder, a zip or a tar file.";
}

const char *handin_collect(const char *path, const char *folder) {
  struct exercises all = course_all();
  struct candidate *candidates = allocate(all.count, sizeof *candidates);
  struct text notes = {0};
  const char *trouble = scan(path, candidates);
  if (trouble != NULL) {
    text_printf(&notes, "Something is wrong with the hand-in. %s\n", trouble);
  }
  for (size_t i = 0; i < all.count; i++) {
    struct candidate best = candidates[i];
    if (best.rival != NULL) {
      text_printf(&notes,
                  "%s and %s differ, so neither is graded. Hand in one.\n",
                  best.name, best.rival);
    } else if (best.name != NULL) {
      tree_write_bytes(exercise_path(all.items[i], folder),
                       text_string(&best.contents), best.contents.size, false);
    }
  }
  return text_string(&notes);
}
