#include "sim/channel.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct channel *channel;

void channel_open(void) {
  channel = mmap(NULL, sizeof *channel, PROT_READ | PROT_WRITE, MAP_SHARED,
                 CHANNEL_FD, 0);
  if (channel == MAP_FAILED) {
    perror("cannot map the grader's channel");
    abort();
  }
  close(CHANNEL_FD);
}

void channel_put(enum record_type type, const char *label, const char *text,
                 size_t size) {
  if (channel == NULL) {
    return;
  }
  size_t label_size = strlen(label) + 1;
  uint32_t body_size = (uint32_t)(label_size + size);
  size_t total = 1 + sizeof body_size + label_size + size;
  // Chatter stops at half, so that there is always room for the ending.
  size_t room = sizeof channel->records;
  if (type < RECORD_STORY || type == RECORD_EVENT) {
    room /= 2;
  }
  if (channel->used + total > room) {
    channel->is_full |= type == RECORD_STDOUT || type == RECORD_EVENT;
    return;
  }
  // A worker thread may print too.
  char *at = channel->records +
             __atomic_fetch_add(&channel->used, total, __ATOMIC_RELAXED);
  *at++ = (char)type;
  at = mempcpy(at, &body_size, sizeof body_size);
  memcpy(mempcpy(at, label, label_size), text, size);
}

void channel_printf(enum record_type type, const char *label,
                    const char *format, ...) {
  char text[2048];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  channel_put(type, label, text, strlen(text));
}
