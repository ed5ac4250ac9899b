// Reading a learner's file, however their editor has saved it.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "compile/answer.h"
#include "confine/confine.h"

static struct refusal unreadable(const char *message) {
  return (struct refusal){.kind = "compile_error", .message = message};
}

struct answer answer_of_bytes(const struct exercise *exercise, const char *path,
                              const char *bytes, size_t size) {
  struct answer answer = {exercise, path, ""};
  if (size > MOST_SOURCE_BYTES) {
    answer.refusal = unreadable("The file is larger than the limit of 1 MiB.");
  } else if (strlen(bytes) < size) {
    answer.refusal = unreadable("The file has NUL bytes in it, as UTF-16 text "
                                "does. Save it as UTF-8.");
  } else {
    answer.source = plain_text(bytes);
  }
  return answer;
}

// A submission's file, or its folder, could be a link to the solution.
static bool is_planted_link(const char *path, const char *folder) {
  const char *real = realpath(path, NULL);
  return confine_way() != CONFINE_NOT && real != NULL &&
         !equals(real,
                 format("%s%s", realpath(folder, NULL), path + strlen(folder)));
}

struct answer answer_read(const struct exercise *exercise, const char *folder) {
  struct answer answer = {exercise, exercise_path(exercise, folder), ""};
  if (is_planted_link(answer.path, folder)) {
    answer.refusal = unreadable(
        "The file or its folder is a link. Hand in the file itself.");
    return answer;
  }
  int fd = open(answer.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  size_t size = 0;
  char *text = fd < 0 ? NULL : file_read_fd(fd, MOST_SOURCE_BYTES + 1, &size);
  if (text == NULL && errno == ENOENT) {
    answer.refusal = (struct refusal){
        "not_started", format("There is no file %s.", answer.path)};
  } else if (text == NULL) {
    answer.refusal =
        unreadable(format("The file cannot be read: %s.", strerror(errno)));
  } else {
    answer = answer_of_bytes(exercise, answer.path, text, size);
  }
  if (fd >= 0) {
    close(fd);
  }
  return answer;
}
