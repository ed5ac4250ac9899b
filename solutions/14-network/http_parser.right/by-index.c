// A byte at a time, by index, with none of the given span functions. A line
// that arrives whole is not copied.
#include <string.h>

#include "http_parser.h"

enum http_result http_read_line(struct http_parser *parser, struct span *input,
                                struct span *line) {
  const char *start = input->bytes;
  bool is_whole = parser->line_size == 0;
  while (input->size > 0) {
    if (++parser->taken > HTTP_HEAD_LIMIT) {
      return HTTP_TOO_LARGE;
    }
    input->size--;
    char byte = *input->bytes++;
    if (byte == '\n') {
      size_t size = parser->line_size;
      parser->line_size = 0;
      *line = (struct span){is_whole ? start : parser->line, size - 1};
      return size > 0 && line->bytes[size - 1] == '\r' ? HTTP_DONE
                                                       : HTTP_MALFORMED;
    }
    parser->line[parser->line_size++] = byte;
  }
  return HTTP_NEED_MORE;
}

static bool is_all(struct span span, bool (*test)(char)) {
  for (size_t i = 0; i < span.size; i++) {
    if (!test(span.bytes[i])) {
      return false;
    }
  }
  return true;
}

static struct span between(const char *start, const char *end) {
  return (struct span){start, (size_t)(end - start)};
}

bool http_parse_request_line(struct span line, struct request_line *found) {
  if (line.size < strlen("G / HTTP/1.1")) {
    return false;
  }
  const char *version = line.bytes + line.size - strlen(" HTTP/1.1");
  const char *space = memchr(line.bytes, ' ', version - line.bytes);
  if (space == NULL || memcmp(version, " HTTP/1.", 8) != 0) {
    return false;
  }
  *found = (struct request_line){between(line.bytes, space),
                                 between(space + 1, version), version[8] & 1};
  return (version[8] | 1) == '1' && found->method.size > 0 &&
         found->target.size > 0 && is_all(found->method, http_is_token_byte) &&
         is_all(found->target, http_is_target_byte);
}

bool http_parse_header(struct span line, struct header *found) {
  const char *colon = memchr(line.bytes, ':', line.size);
  if (colon == NULL || colon == line.bytes) {
    return false;
  }
  const char *start = colon + 1;
  const char *end = line.bytes + line.size;
  while (end > start && http_is_blank(end[-1])) {
    end--;
  }
  while (start < end && http_is_blank(*start)) {
    start++;
  }
  *found = (struct header){between(line.bytes, colon), between(start, end)};
  return is_all(found->name, http_is_token_byte) &&
         is_all(found->value, http_is_value_byte);
}

enum http_result http_read_head(struct http_parser *parser,
                                struct span *input) {
  struct span line;
  struct request_line request;
  struct header header;
  enum http_result result;
  while ((result = http_read_line(parser, input, &line)) == HTTP_DONE) {
    if (line.size == 0) {
      if (parser->has_first_line) {
        break;
      }
    } else if (parser->has_first_line && http_parse_header(line, &header)) {
      parser->on_header(parser, header);
    } else if (!parser->has_first_line &&
               http_parse_request_line(line, &request)) {
      parser->on_request_line(parser, request);
      parser->has_first_line = true;
    } else {
      return HTTP_MALFORMED;
    }
  }
  return result;
}
