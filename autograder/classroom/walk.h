// Going through the files of a folder or an archive. Nothing is ever unpacked
// to the disk, and no link is followed, so no name can lead anywhere.
#pragma once

#include "common/text.h"

struct entry {
  const char *path; // From the top, without "./". Good during the visit only.
  size_t size;      // As declared.
  bool is_folder;
  bool is_file;            // If it is neither, it is a link or a device.
  struct archive *archive; // Where it is: in this, or else at `file`.
  const char *file;
};

// Returns false to skip a folder on the disk, or the rest of an archive.
typedef bool visitor(void *context, const struct entry *entry);

// These return NULL, or what was wrong with the archive.
const char *walk_path(const char *path, visitor *visit, void *context);
const char *walk_bytes(struct text bytes, visitor *visit, void *context);

// Reads up to `most` bytes and one more into `bytes`, which the caller may
// free. Returns NULL, or what went wrong.
const char *entry_read(const struct entry *entry, size_t most,
                       struct text *bytes);
