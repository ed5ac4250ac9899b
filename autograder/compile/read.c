// Reading a learner's file, however their editor has saved it.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "compile/answer.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

static struct refusal unreadable(const char *message) {
  return (struct refusal){.kind = "compile_error", .message = message};
}

struct answer answer_read(const struct exercise *exercise, const char *folder) {
  struct answer answer = {exercise, exercise_path(exercise, folder), ""};
  int fd = open(answer.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  size_t size = 0;
  char *text = fd < 0 ? NULL : file_read_fd(fd, MOST_SOURCE_BYTES + 1, &size);
  if (text == NULL && errno == ENOENT) {
    answer.refusal = (struct refusal){
        "not_started", format("There is no file %s.", answer.path)};
  } else if (text == NULL) {
    answer.refusal =
        unreadable(format("The file cannot be read: %s.", strerror(errno)));
  } else if (size > MOST_SOURCE_BYTES) {
    answer.refusal = unreadable("The file is larger than the limit of 1 MiB.");
  } else if (strlen(text) < size) {
    answer.refusal = unreadable("The file has NUL bytes in it, as UTF-16 text "
                                "does. Save it as UTF-8.");
  } else {
    answer.source = plain_text(text);
  }
  if (fd >= 0) {
    close(fd);
  }
  return answer;
}
