// Exercise http_parser: a request's head, split anywhere (about 65 lines).
// The contract is in exercises/runtime/modules/http_parser.h.
// Check: ./loopbook check http_parser    Stuck: ./loopbook hint http_parser
#include "http_parser.h"

#include <string.h>

#include "exercise.h"

// Takes one line from `input`, or as much of one as is there.
enum http_result http_read_line(struct http_parser *parser, struct span *input,
                                struct span *line) {
  // TODO: the input may stop anywhere, even between CR and LF.
  NOT_STARTED();
}

// Parses a line such as "GET /index.html HTTP/1.1".
bool http_parse_request_line(struct span line, struct request_line *found) {
  // TODO: take each part off the front, until nothing is left.
  NOT_STARTED();
}

// Parses a line such as "Host: example.com".
bool http_parse_header(struct span line, struct header *found) {
  // TODO: blanks may surround the value, but not the name.
  NOT_STARTED();
}

// TODO: any helpers.

// Reads and reports lines, until the head or the input ends.
enum http_result http_read_head(struct http_parser *parser,
                                struct span *input) {
  // TODO: put the three functions above together.
  NOT_STARTED();
}
