#include "classroom/walk.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"

enum { BLOCK_BYTES = 1 << 16, MOST_NAME_BYTES = 4096 };

static struct archive *new_reader(void) {
  struct archive *archive = archive_read_new();
  // By its index only: as a stream, skipping a file would mean inflating it.
  archive_read_support_format_zip_seekable(archive);
  archive_read_support_format_tar(archive);
  archive_read_support_format_7zip(archive);
  archive_read_support_filter_gzip(archive);
  archive_read_support_filter_bzip2(archive);
  archive_read_support_filter_xz(archive);
  return archive;
}

static const char *trouble_of(struct archive *archive) {
  const char *words = archive_error_string(archive);
  return printable(words != NULL ? words : "it is damaged");
}

static bool visit_header(struct archive *archive, struct archive_entry *header,
                         visitor *visit, void *context) {
  const char *name = archive_entry_pathname(header);
  char *path = format("%.*s", MOST_NAME_BYTES, name != NULL ? name : "?");
  for (char *at = path; (at = strchr(at, '\\')) != NULL;) {
    *at = '/'; // As some Windows tools write them.
  }
  mode_t type = archive_entry_filetype(header);
  struct entry entry = {path + (starts_with(path, "./") ? 2 : 0),
                        (size_t)archive_entry_size(header), type == AE_IFDIR,
                        type == AE_IFREG && !archive_entry_hardlink(header),
                        archive};
  bool goes_on = visit(context, &entry);
  free(path);
  return goes_on;
}

static const char *walk_archive(struct archive *archive, int status,
                                visitor *visit, void *context) {
  while (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    struct archive_entry *header = NULL;
    status = archive_read_next_header(archive, &header);
    if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) &&
        !visit_header(archive, header, visit, context)) {
      status = ARCHIVE_EOF;
    }
  }
  const char *trouble = status == ARCHIVE_EOF ? NULL : trouble_of(archive);
  archive_read_free(archive);
  return trouble;
}

// NOLINTNEXTLINE(misc-no-recursion): the length of a path bounds it.
static void walk_folder(const char *top, const char *inner, visitor *visit,
                        void *context) {
  struct strings names = file_list(format("%s/%s", top, inner));
  for (size_t i = 0; i < names.count; i++) {
    char *file = format("%s/%s%s", top, inner, names.items[i]);
    struct stat info = {0};
    lstat(file, &info);
    struct entry entry = {file + strlen(top) + 1,
                          (size_t)info.st_size,
                          S_ISDIR(info.st_mode),
                          S_ISREG(info.st_mode),
                          NULL,
                          file};
    if (visit(context, &entry) && entry.is_folder) {
      walk_folder(top, format("%s/", entry.path), visit, context);
    }
    free(file);
  }
}

const char *walk_path(const char *path, visitor *visit, void *context) {
  if (!file_is_regular(path)) {
    walk_folder(path, "", visit, context);
    return NULL;
  }
  struct archive *archive = new_reader();
  int status = archive_read_open_filename(archive, path, BLOCK_BYTES);
  return walk_archive(archive, status, visit, context);
}

const char *walk_bytes(struct text bytes, visitor *visit, void *context) {
  struct archive *archive = new_reader();
  int status = archive_read_open_memory(archive, bytes.bytes, bytes.size);
  return walk_archive(archive, status, visit, context);
}

const char *entry_read(const struct entry *entry, size_t most,
                       struct text *bytes) {
  if (entry->archive == NULL) {
    int fd = open(entry->file, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    bytes->bytes = fd < 0 ? NULL : file_read_fd(fd, most + 1, &bytes->size);
    const char *trouble = bytes->bytes == NULL ? strerror(errno) : NULL;
    if (fd >= 0) {
      close(fd);
    }
    return trouble;
  }
  text_add(bytes, "", 0);
  char block[BLOCK_BYTES];
  la_ssize_t count = 1;
  while (count > 0 && bytes->size <= most) {
    count = archive_read_data(entry->archive, block, sizeof block);
    text_add(bytes, block, count > 0 ? (size_t)count : 0);
  }
  return count < 0 ? trouble_of(entry->archive) : NULL;
}
