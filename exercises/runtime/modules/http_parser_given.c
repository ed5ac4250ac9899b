// The classes of bytes in RFC 9110, and ways to walk along a span. <ctype.h>
// would not do: its answers depend on the locale.
#include <assert.h>
#include <string.h>

#include "http_parser.h"

enum { DELETE = 0x7f };

bool http_is_token_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') ||
         (byte != '\0' && strchr("-!#$%&'*+.^_`|~", byte) != NULL);
}

bool http_is_target_byte(char byte) {
  return byte > ' ' && byte < DELETE;
}

bool http_is_value_byte(char byte) {
  return byte == '\t' || ((unsigned char)byte >= ' ' && byte != DELETE);
}

bool http_is_blank(char byte) {
  return byte == ' ' || byte == '\t';
}

struct span span_take(struct span *span, size_t size) {
  assert(size <= span->size);
  struct span front = {span->bytes, size};
  span->bytes += size;
  span->size -= size;
  return front;
}

struct span span_take_while(struct span *span, bool (*test)(char byte)) {
  size_t size = 0;
  while (size < span->size && test(span->bytes[size])) {
    size++;
  }
  return span_take(span, size);
}

bool span_skip(struct span *span, const char *text) {
  size_t size = strlen(text);
  if (size > span->size || memcmp(span->bytes, text, size) != 0) {
    return false;
  }
  span_take(span, size);
  return true;
}
