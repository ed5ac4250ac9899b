// Exercise http_parser: the head of an HTTP/1.1 request, which is its request
// line and its headers, from bytes that may have been split anywhere.
//
// You own nothing. Allocate nothing, and keep nothing in a static variable: a
// server reads many heads at once, each with a parser of its own.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// region: types
// Bytes that someone else owns. No NUL follows them, and any byte, NUL
// included, may be among them.
struct span {
  const char *bytes;
  size_t size;
};

enum http_result {
  HTTP_DONE,
  HTTP_NEED_MORE, // All of the input has been taken, and was not enough.
  HTTP_MALFORMED, // After either of these two, the parser
  HTTP_TOO_LARGE, // is never called again.
};

struct request_line {
  struct span method;
  struct span target;
  int minor_version; // 0 for HTTP/1.0, and 1 for HTTP/1.1.
};

struct header {
  struct span name;
  struct span value;
};
// endregion: types

// region: parser
enum { HTTP_HEAD_LIMIT = 16 * 1024 };

// Given code sets the first three fields to zero before each head. From then on
// it is you who keeps them up to date.
struct http_parser {
  size_t taken;        // How many bytes of this head have been taken.
  size_t line_size;    // How many of them are waiting in `line`.
  bool has_first_line; // What comes next is a header, or the end.

  char line[HTTP_HEAD_LIMIT]; // Yours, for a line that comes in pieces.

  // Call these with what you find. They copy what they need.
  void (*on_request_line)(struct http_parser *parser, struct request_line line);
  void (*on_header)(struct http_parser *parser, struct header header);
};
// endregion: parser

// region: contract-line
// Takes bytes from the front of `input`, up to and including the first LF, and
// moves `input` past them. The caller reuses the input's memory afterwards.
//
// HTTP_TOO_LARGE  They would bring `taken` above HTTP_HEAD_LIMIT, whether or
//                 not there is an LF. This is tested first.
// HTTP_NEED_MORE  There was no LF. The next call carries on with this line.
// HTTP_MALFORMED  The byte before the LF, in this line, is not a CR.
// HTTP_DONE       `line` is the whole line without its CR LF. It must last
//                 until the next call, or until the input is reused.
enum http_result http_read_line(struct http_parser *parser, struct span *input,
                                struct span *line);
// endregion: contract-line

// region: contract-parts
// Each of these returns false if `line` is not exactly as described, and
// otherwise fills in `found` with spans that lie inside `line`.

// A method, one space, a target, one space, and "HTTP/1.0" or "HTTP/1.1". The
// method is one or more token bytes, and the target one or more target bytes.
bool http_parse_request_line(struct span line, struct request_line *found);

// A name of one or more token bytes, a colon, and any number of value bytes.
// The value leaves out the spaces and tabs at either end, and may be empty.
bool http_parse_header(struct span line, struct header *found);
// endregion: contract-parts

// region: contract-head
// Reads lines, and reports each as soon as it is whole. Unless
// `has_first_line`, which given code may have set, a line is the request line,
// though empty lines before that are skipped. Then come headers.
//
// An empty line ends the head: returns HTTP_DONE, with `input` at the byte
// after it. Returns HTTP_MALFORMED at the first line that does not parse, and
// passes on anything but HTTP_DONE from http_read_line().
enum http_result http_read_head(struct http_parser *parser, struct span *input);
// endregion: contract-head

// region: given
// All of these are given.

bool http_is_token_byte(char byte);  // Letters, digits and !#$%&'*+-.^_`|~
bool http_is_target_byte(char byte); // Visible ASCII, so not a space.
bool http_is_value_byte(char byte);  // A tab, or anything but a control code.
bool http_is_blank(char byte);       // A space or a tab.

// Moves `span` past its first `size` bytes, which it must have, and returns
// those.
struct span span_take(struct span *span, size_t size);

// Does the same with all the bytes at the front that pass `test`, if any.
struct span span_take_while(struct span *span, bool (*test)(char byte));

// If `span` begins with `text`, moves it past that and returns true.
bool span_skip(struct span *span, const char *text);
// endregion: given
