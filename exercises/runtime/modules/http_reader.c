// If two programs disagree on where a message ends, one of them takes part of
// a body for the next request. So whatever could be read in two ways is
// refused.
#include "http_reader.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "link.h"

enum stage {
  BETWEEN_MESSAGES,
  IN_HEAD,
  IN_BODY,
  IN_ENDLESS_BODY,
  IN_CHUNK_SIZE,
  IN_CHUNK,
  AFTER_CHUNK,
  IN_TRAILERS,
};

// What the headers so far have said, beyond the flags.
enum {
  SEEN_LENGTH = 1 << 0,
  SEEN_CHUNKED = 1 << 1,
  SEEN_CLOSE = 1 << 2,
  SEEN_UPGRADE_HEADER = 1 << 3,
  SEEN_UPGRADE_OPTION = 1 << 4,
};

static const uint64_t LARGEST_SIZE = (1ULL << 53) - 1; // JavaScript's.

static struct span span_of(const char *text) {
  return (struct span){text, strlen(text)};
}

static bool is_word(struct span span, const char *word) {
  return span.size == strlen(word) &&
         strncasecmp(span.bytes, word, span.size) == 0;
}

static int digit_of(char byte) {
  if (byte >= '0' && byte <= '9') {
    return byte - '0';
  }
  int lower = byte | ('a' - 'A');
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

// Returns false if there is no digit, or if the number is too large.
static bool take_number(struct span *text, int base, uint64_t *number) {
  size_t size = text->size;
  *number = 0;
  while (text->size > 0 && digit_of(text->bytes[0]) < base) {
    *number = (*number * base) + digit_of(span_take(text, 1).bytes[0]);
    if (*number > LARGEST_SIZE) {
      return false;
    }
  }
  return text->size < size;
}

// A line's two fields are shorter than the line, so they always fit.
static void add_field(struct http_reader *reader, struct span field) {
  assert(field.size < sizeof reader->fields - reader->fields_size);
  if (field.size > 0) {
    memcpy(reader->fields + reader->fields_size, field.bytes, field.size);
  }
  reader->fields_size += field.size;
  reader->fields[reader->fields_size++] = '\n';
}

static void note_connection(struct http_reader *reader, struct span options) {
  while (options.size > 0) {
    struct span option = span_take_while(&options, http_is_token_byte);
    if (option.size == 0) {
      span_take(&options, 1);
    } else if (is_word(option, "close")) {
      reader->seen |= SEEN_CLOSE;
    } else if (is_word(option, "keep-alive")) {
      reader->flags |= HTTP_KEEP_ALIVE;
    } else if (is_word(option, "upgrade")) {
      reader->seen |= SEEN_UPGRADE_OPTION;
    }
  }
}

// region: framing
// A message may say once how its body ends. Returns an error's code, or NULL.
static const char *note_framing(struct http_reader *reader,
                                struct header header) {
  bool has_said = reader->seen & (SEEN_LENGTH | SEEN_CHUNKED);
  if (is_word(header.name, "content-length")) {
    reader->seen |= SEEN_LENGTH;
    if (has_said) {
      return "HPE_UNEXPECTED_CONTENT_LENGTH";
    }
    bool is_number = take_number(&header.value, 10, &reader->remaining);
    return is_number && header.value.size == 0 ? NULL
                                               : "HPE_INVALID_CONTENT_LENGTH";
  }
  if (is_word(header.name, "transfer-encoding")) {
    reader->seen |= SEEN_CHUNKED;
    if (has_said || !is_word(header.value, "chunked") ||
        !(reader->flags & HTTP_VERSION_1_1)) {
      return "HPE_INVALID_TRANSFER_ENCODING";
    }
  }
  return NULL;
}
// endregion: framing

static void on_header(struct http_parser *parser, struct header header) {
  struct http_reader *reader = CONTAINER_OF(parser, struct http_reader, parser);
  add_field(reader, header.name);
  add_field(reader, header.value);
  if (reader->error != NULL) {
    return;
  }
  // In a trailer, either framing header is a second one.
  reader->error = note_framing(reader, header);
  if (is_word(header.name, "connection")) {
    note_connection(reader, header.value);
  } else if (is_word(header.name, "host")) {
    if (reader->flags & HTTP_HAS_HOST) {
      reader->error = "HPE_INVALID_HEADER_TOKEN";
    }
    reader->flags |= HTTP_HAS_HOST;
  } else if (is_word(header.name, "expect")) {
    reader->flags |= HTTP_HAS_EXPECT;
  } else if (is_word(header.name, "upgrade")) {
    reader->seen |= SEEN_UPGRADE_HEADER;
  }
}

static void note_first_line(struct http_reader *reader, struct span first,
                            struct span second, int minor_version) {
  add_field(reader, first);
  add_field(reader, second);
  if (minor_version == 1) {
    reader->flags |= HTTP_VERSION_1_1 | HTTP_KEEP_ALIVE;
  }
}

static void on_request_line(struct http_parser *parser,
                            struct request_line line) {
  note_first_line(CONTAINER_OF(parser, struct http_reader, parser), line.method,
                  line.target, line.minor_version);
}

// Each head, chunk size and set of trailers gets the whole limit to itself.
static void enter(struct http_reader *reader, enum stage stage) {
  reader->stage = stage;
  reader->parser.taken = 0;
  reader->parser.line_size = 0;
  reader->parser.has_first_line = stage == IN_TRAILERS;
  reader->fields_size = 0;
}

static void begin_message(struct http_reader *reader) {
  memset(reader, 0, offsetof(struct http_reader, parser));
  reader->parser.on_request_line = on_request_line;
  reader->parser.on_header = on_header;
  enter(reader, IN_HEAD);
}

// "HTTP/1.1 200 OK". The reason, and the space before it, may be missing.
static enum http_result read_status_line(struct http_reader *reader,
                                         struct span *input) {
  struct span line;
  enum http_result result = http_read_line(&reader->parser, input, &line);
  if (result != HTTP_DONE) {
    return result;
  }
  int minor_version = span_skip(&line, "HTTP/1.1 ");
  if (minor_version == 0 && !span_skip(&line, "HTTP/1.0 ")) {
    return HTTP_MALFORMED;
  }
  struct span code = {line.bytes, 3};
  uint64_t status = 0;
  if (!take_number(&line, 10, &status) || line.bytes != code.bytes + 3 ||
      status < 100 || (line.size > 0 && !span_skip(&line, " "))) {
    return HTTP_MALFORMED;
  }
  reader->status = (int)status;
  reader->parser.has_first_line = true;
  note_first_line(reader, code, span_take_while(&line, http_is_value_byte),
                  minor_version);
  return line.size == 0 ? HTTP_DONE : HTTP_MALFORMED;
}

static enum stage stage_after_head(const struct http_reader *reader,
                                   enum http_kind kind) {
  int status = reader->status;
  if (kind == HTTP_RESPONSE_TO_HEAD ||
      (kind == HTTP_RESPONSE &&
       (status < 200 || status == 204 || status == 304))) {
    return BETWEEN_MESSAGES;
  }
  if (reader->seen & SEEN_CHUNKED) {
    return IN_CHUNK_SIZE;
  }
  if (kind == HTTP_RESPONSE && !(reader->seen & SEEN_LENGTH)) {
    return IN_ENDLESS_BODY;
  }
  return reader->remaining > 0 ? IN_BODY : BETWEEN_MESSAGES;
}

static void settle_flags(struct http_reader *reader, enum stage next) {
  if (next != BETWEEN_MESSAGES) {
    reader->flags |= HTTP_HAS_BODY;
  }
  if (next == IN_ENDLESS_BODY) {
    reader->flags |= HTTP_UNTIL_CLOSE;
  }
  if (next == IN_ENDLESS_BODY || (reader->seen & SEEN_CLOSE)) {
    reader->flags &= ~HTTP_KEEP_ALIVE;
  }
  if ((reader->seen & SEEN_UPGRADE_HEADER) &&
      (reader->seen & SEEN_UPGRADE_OPTION)) {
    reader->flags |= HTTP_UPGRADE;
  }
}

// Returns whether `result` is HTTP_DONE and nothing else is wrong.
static bool is_done(struct http_reader *reader, enum http_result result,
                    const char *if_malformed) {
  if (reader->error == NULL && result == HTTP_MALFORMED) {
    reader->error = if_malformed;
  } else if (reader->error == NULL && result == HTTP_TOO_LARGE) {
    reader->error = "HPE_HEADER_OVERFLOW";
  }
  return result == HTTP_DONE && reader->error == NULL;
}

// Reads a head, or trailers.
static enum http_event read_fields(struct http_reader *reader,
                                   enum http_kind kind, struct span *input,
                                   struct span *output) {
  struct http_parser *parser = &reader->parser;
  if (kind != HTTP_REQUEST && !parser->has_first_line &&
      !is_done(reader, read_status_line(reader, input),
               "HPE_INVALID_CONSTANT")) {
    return HTTP_WAIT;
  }
  enum http_result result = http_read_head(parser, input);
  if (!is_done(reader, result,
               parser->has_first_line ? "HPE_INVALID_HEADER_TOKEN"
                                      : "HPE_INVALID_METHOD")) {
    return HTTP_WAIT;
  }
  *output = (struct span){reader->fields, reader->fields_size};
  if (reader->stage == IN_TRAILERS) {
    enter(reader, BETWEEN_MESSAGES);
    return HTTP_END;
  }
  enum stage next = stage_after_head(reader, kind);
  settle_flags(reader, next);
  enter(reader, next);
  return HTTP_HEAD;
}

// A size in hexadecimal, perhaps with extensions after a semicolon.
static bool parse_chunk_size(struct span line, uint64_t *size) {
  if (!take_number(&line, 16, size)) {
    return false;
  }
  if (span_skip(&line, ";")) {
    span_take_while(&line, http_is_value_byte);
  }
  return line.size == 0;
}

// Reads the line before a chunk, or the empty one after it.
static void read_chunk_line(struct http_reader *reader, struct span *input) {
  static const char BAD_CHUNK[] = "HPE_INVALID_CHUNK_SIZE";
  struct span line;
  enum http_result result = http_read_line(&reader->parser, input, &line);
  if (!is_done(reader, result, BAD_CHUNK)) {
    return;
  }
  if (reader->stage == AFTER_CHUNK && line.size == 0) {
    enter(reader, IN_CHUNK_SIZE);
  } else if (reader->stage == IN_CHUNK_SIZE &&
             parse_chunk_size(line, &reader->remaining)) {
    enter(reader, reader->remaining > 0 ? IN_CHUNK : IN_TRAILERS);
  } else {
    reader->error = BAD_CHUNK;
  }
}

static struct span take_body(struct http_reader *reader, struct span *input) {
  if (reader->stage == IN_ENDLESS_BODY) {
    return span_take(input, input->size);
  }
  size_t size =
      input->size < reader->remaining ? input->size : reader->remaining;
  reader->remaining -= size;
  if (reader->stage == IN_CHUNK && reader->remaining == 0) {
    enter(reader, AFTER_CHUNK);
  }
  return span_take(input, size);
}

static enum http_event step(struct http_reader *reader, enum http_kind kind,
                            struct span *input, struct span *output) {
  switch (reader->stage) {
  case BETWEEN_MESSAGES:
    begin_message(reader);
    return HTTP_WAIT;
  case IN_HEAD:
  case IN_TRAILERS:
    return read_fields(reader, kind, input, output);
  case IN_CHUNK_SIZE:
  case AFTER_CHUNK:
    read_chunk_line(reader, input);
    return HTTP_WAIT;
  default:
    *output = take_body(reader, input);
    return HTTP_BODY;
  }
}

enum http_event http_reader_next(struct http_reader *reader,
                                 enum http_kind kind, struct span *input,
                                 struct span *output) {
  *output = span_of("");
  if (reader->stage == IN_BODY && reader->remaining == 0) {
    enter(reader, BETWEEN_MESSAGES);
    return HTTP_END;
  }
  enum http_event event = HTTP_WAIT;
  while (event == HTTP_WAIT && reader->error == NULL && input->size > 0) {
    event = step(reader, kind, input, output);
  }
  if (reader->error != NULL) {
    *output = span_of(reader->error);
    return HTTP_ERROR;
  }
  return event;
}
