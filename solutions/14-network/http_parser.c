// Exercise http_parser: a request's head, split anywhere (about 65 lines).
// The contract is in exercises/runtime/modules/http_parser.h.
// Check: ./loopbook check http_parser    Stuck: ./loopbook hint http_parser
#include "http_parser.h"

#include <string.h>

#include "exercise.h"

// Takes one line from `input`, or as much of one as is there.
enum http_result http_read_line(struct http_parser *parser, struct span *input,
                                struct span *line) {
  // BEGIN SOLUTION: the input may stop anywhere, even between CR and LF.
  const char *lf = memchr(input->bytes, '\n', input->size);
  size_t size = lf == NULL ? input->size : (size_t)(lf - input->bytes) + 1;
  if (size > HTTP_HEAD_LIMIT - parser->taken) {
    return HTTP_TOO_LARGE;
  }
  memcpy(parser->line + parser->line_size, span_take(input, size).bytes, size);
  parser->line_size += size;
  parser->taken += size;
  if (lf == NULL) {
    return HTTP_NEED_MORE;
  }
  size_t whole = parser->line_size;
  parser->line_size = 0;
  if (whole < 2 || parser->line[whole - 2] != '\r') {
    return HTTP_MALFORMED;
  }
  *line = (struct span){parser->line, whole - 2};
  return HTTP_DONE;
  // END SOLUTION
}

// Parses a line such as "GET /index.html HTTP/1.1".
bool http_parse_request_line(struct span line, struct request_line *found) {
  // BEGIN SOLUTION: take each part off the front, until nothing is left.
  found->method = span_take_while(&line, http_is_token_byte);
  if (found->method.size == 0 || !span_skip(&line, " ")) {
    return false;
  }
  found->target = span_take_while(&line, http_is_target_byte);
  if (found->target.size == 0 || !span_skip(&line, " HTTP/1.")) {
    return false;
  }
  if (line.size != 1) {
    return false;
  }
  found->minor_version = line.bytes[0] - '0';
  return found->minor_version == 0 || found->minor_version == 1;
  // END SOLUTION
}

// Parses a line such as "Host: example.com".
bool http_parse_header(struct span line, struct header *found) {
  // BEGIN SOLUTION: blanks may surround the value, but not the name.
  found->name = span_take_while(&line, http_is_token_byte);
  if (found->name.size == 0 || !span_skip(&line, ":")) {
    return false;
  }
  span_take_while(&line, http_is_blank);
  struct span value = span_take_while(&line, http_is_value_byte);
  while (value.size > 0 && http_is_blank(value.bytes[value.size - 1])) {
    value.size--;
  }
  found->value = value;
  return line.size == 0;
  // END SOLUTION
}

// BEGIN SOLUTION: any helpers.
// Returns false if the line, which is not empty, does not parse.
static bool report(struct http_parser *parser, struct span line) {
  if (parser->has_first_line) {
    struct header header;
    if (!http_parse_header(line, &header)) {
      return false;
    }
    parser->on_header(parser, header);
    return true;
  }
  struct request_line request;
  if (!http_parse_request_line(line, &request)) {
    return false;
  }
  parser->has_first_line = true;
  parser->on_request_line(parser, request);
  return true;
}
// END SOLUTION

// Reads and reports lines, until the head or the input ends.
enum http_result http_read_head(struct http_parser *parser,
                                struct span *input) {
  // BEGIN SOLUTION: put the three functions above together.
  for (;;) {
    struct span line;
    enum http_result result = http_read_line(parser, input, &line);
    if (result != HTTP_DONE) {
      return result;
    }
    if (line.size == 0 && parser->has_first_line) {
      return HTTP_DONE;
    }
    if (line.size > 0 && !report(parser, line)) {
      return HTTP_MALFORMED;
    }
  }
  // END SOLUTION
}
