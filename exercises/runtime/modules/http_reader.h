// Whole HTTP/1.1 messages, requests or responses, one after another: where
// each body ends, and what the headers say about the connection. All of this is
// given. It is built on http_parser.h, and allocates nothing.
#pragma once

#include <stdint.h>

#include "http_parser.h"

// region: events
enum http_event {
  HTTP_WAIT,  // All of the input has been taken.
  HTTP_HEAD,  // The output is the head's fields. See `flags` for what follows.
  HTTP_BODY,  // The output is a piece of the body, and lies in the input.
  HTTP_END,   // The body is over. The output is the trailers' fields.
  HTTP_ERROR, // The output is the error's code. Read no further.
};
// endregion: events

enum http_flag {
  HTTP_HAS_BODY = 1 << 0, // Without this, the message ends with its head.
  HTTP_UNTIL_CLOSE = 1 << 1,
  HTTP_VERSION_1_1 = 1 << 2,
  HTTP_KEEP_ALIVE = 1 << 3,
  HTTP_UPGRADE = 1 << 4,
  HTTP_HAS_HOST = 1 << 5,
  HTTP_HAS_EXPECT = 1 << 6,
};

enum http_kind {
  HTTP_REQUEST,
  HTTP_RESPONSE,
  HTTP_RESPONSE_TO_HEAD, // Whatever its headers say, it has no body.
};

// A reader is ready if it is zero up to `parser`, or its last message has
// ended.
struct http_reader {
  uint32_t flags; // Those of the latest head.

  // The reader's own.
  uint32_t seen;
  int stage;
  int status;
  uint64_t remaining;
  const char *error;
  size_t fields_size;
  struct http_parser parser;
  char fields[HTTP_HEAD_LIMIT];
};

// Takes bytes from `input` until there is something to tell. The output lasts
// until the next call. Fields each end in an LF: first the method and target,
// or the status and its reason, and then each header's name and value.
enum http_event http_reader_next(struct http_reader *reader,
                                 enum http_kind kind, struct span *input,
                                 struct span *output);
