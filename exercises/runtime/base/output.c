#include "output.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "trace.h"

static bool is_muted;

void output_mute(void) {
  is_muted = true;
}

int output_write(enum output_stream stream, const char *bytes, size_t size) {
  trace((struct trace_event){TRACE_OUTPUT, bytes, stream, size});
  while (size > 0 && !is_muted) {
    ssize_t written = write((int)stream, bytes, size);
    if (written >= 0) {
      bytes += written;
      size -= (size_t)written;
    } else if (errno == EAGAIN) {
      // Whoever shares this descriptor has made it non-blocking.
      poll(&(struct pollfd){.fd = (int)stream, .events = POLLOUT}, 1, -1);
    } else if (errno != EINTR) {
      return -errno;
    }
  }
  return 0;
}

void output_printf(enum output_stream stream, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = NULL;
  int size = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (size >= 0) {
    output_write(stream, text, (size_t)size);
    free(text);
  }
}
