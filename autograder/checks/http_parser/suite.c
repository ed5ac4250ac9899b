// The contract in http_parser.h, called from C. Every input is a block of its
// exact size, freed after use, so that reading past it or keeping it is seen.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/contract.h"
#include "http_parser.h"

#define SPAN(text) {text, sizeof(text) - 1}
#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { MOST_SHOWN = 120, TEXT_SIZE = 2048 };

static const char *const RESULTS[] = {"HTTP_DONE", "HTTP_NEED_MORE",
                                      "HTTP_MALFORMED", "HTTP_TOO_LARGE"};

struct client {
  struct http_parser parser;
  char heard[TEXT_SIZE];
};

// As a C string literal. The text lasts for a few more calls.
static const char *show(struct span span) {
  static char texts[4][(MOST_SHOWN * 4) + 8];
  static size_t turn;
  expect(span.size <= PTRDIFF_MAX,
         "A span came back with a size of %td. A size_t cannot go below zero: "
         "it wraps round to a huge number.",
         (ptrdiff_t)span.size);
  char *text = texts[turn++ % COUNT(texts)];
  char *end = stpcpy(text, "\"");
  for (size_t i = 0; i < span.size && i < MOST_SHOWN; i++) {
    unsigned char byte = span.bytes[i];
    const char *name = byte == '\r'   ? "\\r"
                       : byte == '\n' ? "\\n"
                       : byte == '\t' ? "\\t"
                                      : NULL;
    bool is_plain = byte >= ' ' && byte <= '~';
    end = name != NULL ? stpcpy(end, name)
                       : end + sprintf(end, is_plain ? "%c" : "\\x%02x", byte);
  }
  stpcpy(end, span.size > MOST_SHOWN ? "...\"" : "\"");
  return text;
}

static struct span copy_of(struct span span) {
  return (struct span){memcpy(malloc(span.size), span.bytes, span.size),
                       span.size};
}

#define HEAR(client, ...)                                                      \
  ({                                                                           \
    size_t used = strlen((client)->heard);                                     \
    (void)snprintf((client)->heard + used, TEXT_SIZE - used, __VA_ARGS__);     \
  })

static void on_request_line(struct http_parser *parser,
                            struct request_line line) {
  HEAR((struct client *)parser, "%s %s 1.%d, ", show(line.method),
       show(line.target), line.minor_version);
}

static void on_header(struct http_parser *parser, struct header header) {
  HEAR((struct client *)parser, "%s: %s, ", show(header.name),
       show(header.value));
}

// The line buffer starts full of CRs, which a parser must not take for input.
static struct client *reset(struct client *client) {
  memset(client->parser.line, '\r', sizeof client->parser.line);
  client->parser.taken = client->parser.line_size = 0;
  client->parser.has_first_line = false;
  client->parser.on_request_line = on_request_line;
  client->parser.on_header = on_header;
  client->heard[0] = '\0';
  return client;
}

static struct client first, second;

static const char *name_of(enum http_result result) {
  expect((size_t)result < COUNT(RESULTS), "It returned %d.", result);
  return RESULTS[result];
}

// Says how a call ended, unless it only needs more.
static void hear_result(struct client *client, enum http_result result,
                        struct span input, struct span piece, size_t later) {
  if (result == HTTP_NEED_MORE) {
    expect(input.size == 0, "It returned HTTP_NEED_MORE with %zu bytes left.",
           input.size);
  } else if (result == HTTP_DONE) {
    expect(input.bytes + input.size == piece.bytes + piece.size,
           "The input's `bytes` and `size` did not move together.");
    HEAR(client, "HTTP_DONE with %zu left", input.size + later);
  } else {
    HEAR(client, "%s", name_of(result));
  }
}

// One call, on a copy of `text`. `later` is how many bytes are still to come.
typedef enum http_result (*feeder)(struct client *, struct span, size_t later);

static enum http_result feed_line(struct client *client, struct span text,
                                  size_t later) {
  struct span piece = copy_of(text);
  struct span input = piece;
  struct span line = SPAN("(not set)");
  enum http_result result = http_read_line(&client->parser, &input, &line);
  if (result == HTTP_DONE) {
    HEAR(client, "%s, ", show(line));
  }
  hear_result(client, result, input, piece, later);
  free((char *)piece.bytes);
  return result;
}

static enum http_result feed_head(struct client *client, struct span text,
                                  size_t later) {
  struct span piece = copy_of(text);
  struct span input = piece;
  enum http_result result = http_read_head(&client->parser, &input);
  hear_result(client, result, input, piece, later);
  free((char *)piece.bytes);
  return result;
}

struct sample {
  struct span text;
  const char *expected;
};

static void expect_whole(feeder feed, const char *name, struct sample sample) {
  story_restart();
  story("Call", "%s(%s)", name, show(sample.text));
  if (feed(reset(&first), sample.text, 0) == HTTP_NEED_MORE) {
    HEAR(&first, "HTTP_NEED_MORE");
  }
  expect_text(sample.expected, first.heard);
}

// A first piece of `cut` bytes, and then pieces of `size`. Another connection
// is served between them.
static void expect_pieces(feeder feed, struct sample sample, size_t cut,
                          size_t size) {
  struct span rest = sample.text;
  reset(&first);
  enum http_result result = HTTP_NEED_MORE;
  for (size_t next = cut; result == HTTP_NEED_MORE && rest.size > 0;) {
    struct span piece = span_take(&rest, next < rest.size ? next : rest.size);
    result = feed(&first, piece, rest.size);
    feed(reset(&second), (struct span)SPAN("PUT /other HTTP/1.0\r\nOth"), 0);
    next = size;
  }
  expect_text(sample.expected, first.heard);
}

static void expect_any_split(feeder feed, const char *name,
                             struct sample sample) {
  for (size_t cut = 0; cut < sample.text.size; cut++) {
    struct span rest = sample.text;
    story_restart();
    story("Call", "%s(%s)", name, show(span_take(&rest, cut)));
    story("Then", "a call on another parser");
    story("Then", "%s(%s)", name, show(rest));
    expect_pieces(feed, sample, cut, rest.size);
  }
  story_restart();
  story("Call", "%s() on each byte of %s", name, show(sample.text));
  expect_pieces(feed, sample, 1, 1);
}

static const struct sample LINES[] = {
    {SPAN("abc\r\n"), "\"abc\", HTTP_DONE with 0 left"},
    {SPAN("one\r\ntwo\r\n"), "\"one\", HTTP_DONE with 5 left"},
    {SPAN("\r\nbody"), "\"\", HTTP_DONE with 4 left"},
    {SPAN("a\0z\rc\r\r\n"), "\"a\\x00z\\rc\\r\", HTTP_DONE with 0 left"},
};

CONTRACT(whole_lines) {
  for (size_t i = 0; i < COUNT(LINES); i++) {
    expect_whole(feed_line, "http_read_line", LINES[i]);
  }
  expect_whole(feed_line, "http_read_line", LINES[0]);
  story("Then", "http_read_line(\"de\\r\\n\"), on the same parser");
  first.heard[0] = '\0';
  feed_line(&first, (struct span)SPAN("de\r\n"), 0);
  expect_text("\"de\", HTTP_DONE with 0 left", first.heard);
}

CONTRACT(split_lines) {
  for (size_t i = 0; i < COUNT(LINES); i++) {
    expect_any_split(feed_line, "http_read_line", LINES[i]);
  }
}

CONTRACT(line_endings) {
  static const struct span BAD[] = {SPAN("abc\n"), SPAN("\n"), SPAN("a\rb\n"),
                                    SPAN("a\n\r\n")};
  for (size_t i = 0; i < COUNT(BAD); i++) {
    struct sample sample = {BAD[i], "HTTP_MALFORMED"};
    expect_whole(feed_line, "http_read_line", sample);
    expect_any_split(feed_line, "http_read_line", sample);
  }
  expect_whole(feed_line, "http_read_line", LINES[2]);
  story("Then", "http_read_line(\"\\n\"), on the same parser");
  expect_text("HTTP_MALFORMED",
              name_of(feed_line(&first, (struct span)SPAN("\n"), 0)));
}

// Feeds `size` bytes of "xxx...", which end in `ending`, to the first client.
static void expect_filler(size_t size, const char *ending, const char *result) {
  static char text[(HTTP_HEAD_LIMIT * 4) + 1];
  memset(text, 'x', size);
  stpcpy(text + size - strlen(ending), ending);
  story("Call", "http_read_line() on %zu bytes that end in %s", size,
        *ending == '\0' ? "no LF"
                        : show((struct span){ending, strlen(ending)}));
  expect_text(result, name_of(feed_line(&first, (struct span){text, size}, 0)));
}

static void start_again(void) {
  story_restart();
  reset(&first);
}

CONTRACT(limit) {
  enum { LIMIT = HTTP_HEAD_LIMIT, HALF = LIMIT / 2 };
  start_again();
  expect_filler(LIMIT, "\r\n", "HTTP_DONE");
  expect_filler(2, "\r\n", "HTTP_TOO_LARGE");
  start_again();
  expect_filler(LIMIT + 1, "\r\n", "HTTP_TOO_LARGE");
  start_again();
  expect_filler(LIMIT + 1, "\n", "HTTP_TOO_LARGE");
  start_again();
  expect_filler(HALF, "\r\n", "HTTP_DONE");
  expect_filler(HALF - 1, "", "HTTP_NEED_MORE");
  expect_filler(1, "", "HTTP_NEED_MORE");
  expect_filler(1, "", "HTTP_TOO_LARGE");
  start_again();
  expect_filler((size_t)LIMIT * 4, "", "HTTP_TOO_LARGE");
  start_again();
  static char long_body[LIMIT * 2] = "\r\n";
  story("Call", "http_read_line() on CR LF and then a long body");
  feed_line(&first, (struct span){long_body, sizeof long_body}, 0);
  expect_text("\"\", HTTP_DONE with 32766 left", first.heard);
}

static void expect_inside(struct span part, struct span line) {
  expect(part.size == 0 || (part.bytes >= line.bytes &&
                            part.bytes + part.size <= line.bytes + line.size),
         "A span that it found does not lie inside the line.");
}

static void expect_request_line(struct sample sample) {
  story_restart();
  story("Call", "http_parse_request_line(%s)", show(sample.text));
  struct span line = copy_of(sample.text);
  struct request_line found = {SPAN("(not set)"), SPAN("(not set)"), -1};
  bool is_good = http_parse_request_line(line, &found);
  if (is_good) {
    on_request_line(&reset(&first)->parser, found);
  }
  expect_text(sample.expected, is_good ? first.heard : "false");
  if (is_good) {
    expect_inside(found.method, line);
    expect_inside(found.target, line);
  }
  free((char *)line.bytes);
}

static void expect_header(struct sample sample) {
  story_restart();
  story("Call", "http_parse_header(%s)", show(sample.text));
  struct span line = copy_of(sample.text);
  struct header found = {SPAN("(not set)"), SPAN("(not set)")};
  bool is_good = http_parse_header(line, &found);
  if (is_good) {
    on_header(&reset(&first)->parser, found);
  }
  expect_text(sample.expected, is_good ? first.heard : "false");
  if (is_good) {
    expect_inside(found.name, line);
    expect_inside(found.value, line);
  }
  free((char *)line.bytes);
}

static const struct sample REQUEST_LINES[] = {
    {SPAN("GET / HTTP/1.1"), "\"GET\" \"/\" 1.1, "},
    {SPAN("POST /a?b=c:d HTTP/1.0"), "\"POST\" \"/a?b=c:d\" 1.0, "},
    {SPAN("m-2 * HTTP/1.1"), "\"m-2\" \"*\" 1.1, "},
    {SPAN("X HTTP/1.0 HTTP/1.1"), "\"X\" \"HTTP/1.0\" 1.1, "},
};

CONTRACT(request_line) {
  for (size_t i = 0; i < COUNT(REQUEST_LINES); i++) {
    expect_request_line(REQUEST_LINES[i]);
  }
}

CONTRACT(bad_request_lines) {
  static const struct span BAD[] = {SPAN("GET /"),
                                    SPAN("GET / HTTP/1.2"),
                                    SPAN("GET / HTTP/2.0"),
                                    SPAN("GET / http/1.1"),
                                    SPAN("GET / HTTP/1.10"),
                                    SPAN("GET / HTTP/1.1 "),
                                    SPAN("GET / HTTP/1."),
                                    SPAN("GET / HTTP/1./"),
                                    SPAN(" / HTTP/1.1"),
                                    SPAN(" GET / HTTP/1.1"),
                                    SPAN("GET  HTTP/1.1"),
                                    SPAN("GET  / HTTP/1.1"),
                                    SPAN("GET /  HTTP/1.1"),
                                    SPAN("GET\t/ HTTP/1.1"),
                                    SPAN("GET /\tHTTP/1.1"),
                                    SPAN("GET/ HTTP/1.1"),
                                    SPAN("G(T / HTTP/1.1"),
                                    SPAN("GET /a b HTTP/1.1"),
                                    SPAN("GET /\0 HTTP/1.1"),
                                    SPAN("GET /\xe9 HTTP/1.1"),
                                    SPAN("GET / HTTP/1.1\0"),
                                    SPAN("GET /\x7f HTTP/1.1"),
                                    SPAN("GET"),
                                    SPAN("")};
  expect_request_line(REQUEST_LINES[0]);
  for (size_t i = 0; i < COUNT(BAD); i++) {
    expect_request_line((struct sample){BAD[i], "false"});
  }
}

static const struct sample HEADERS[] = {
    {SPAN("Host: a"), "\"Host\": \"a\", "},
    {SPAN("x-1:a:80"), "\"x-1\": \"a:80\", "},
    {SPAN("A: \t b \tc\t "), "\"A\": \"b \\tc\", "},
    {SPAN("A:"), "\"A\": \"\", "},
    {SPAN("A: \t"), "\"A\": \"\", "},
    {SPAN("A: caf\xe9"), "\"A\": \"caf\\xe9\", "},
};

CONTRACT(header) {
  for (size_t i = 0; i < COUNT(HEADERS); i++) {
    expect_header(HEADERS[i]);
  }
}

CONTRACT(bad_headers) {
  static const struct span BAD[] = {
      SPAN("Host"),    SPAN(": a"),      SPAN("Content-Length : 5"),
      SPAN(" A: b"),   SPAN("A B: c"),   SPAN("A\0: b"),
      SPAN("A(: b"),   SPAN("\xe9: b"),  SPAN("A: b\rC: d"),
      SPAN("A: b\0z"), SPAN("A: b\x7f"), SPAN("A: b\r"),
      SPAN("A:\vb"),   SPAN("")};
  expect_header(HEADERS[0]);
  for (size_t i = 0; i < COUNT(BAD); i++) {
    expect_header((struct sample){BAD[i], "false"});
  }
}

#define GET "GET / HTTP/1.1\r\n"
#define GOT "\"GET\" \"/\" 1.1, "

static const struct sample HEADS[] = {
    {SPAN(GET "\r\n"), GOT "HTTP_DONE with 0 left"},
    {SPAN(GET "A: b\r\nA: c\r\n\r\nbody\r\n"),
     GOT "\"A\": \"b\", \"A\": \"c\", HTTP_DONE with 6 left"},
    {SPAN("\r\n\r\n" GET "\r\n" GET), GOT "HTTP_DONE with 16 left"},
    {SPAN("A: b\r\n\r\n"), "HTTP_MALFORMED"},
    {SPAN(GET GET "\r\n"), GOT "HTTP_MALFORMED"},
    {SPAN(GET "A: b\r\n c\r\nD: e\r\n"), GOT "\"A\": \"b\", HTTP_MALFORMED"},
    {SPAN(GET "\n"), GOT "HTTP_MALFORMED"},
};

CONTRACT(head) {
  for (size_t i = 0; i < COUNT(HEADS); i++) {
    expect_whole(feed_head, "http_read_head", HEADS[i]);
  }
  expect_whole(feed_head, "http_read_head",
               (struct sample){SPAN(GET "A: b\r\n"),
                               GOT "\"A\": \"b\", HTTP_NEED_MORE"});
  start_again();
  story("Setup", "has_first_line is true");
  story("Call", "http_read_head(\"A: b\\r\\n\\r\\n\")");
  first.parser.has_first_line = true;
  feed_head(&first, (struct span)SPAN("A: b\r\n\r\n"), 0);
  expect_text("\"A\": \"b\", HTTP_DONE with 0 left", first.heard);
  start_again();
  static char empty_lines[HTTP_HEAD_LIMIT + 2];
  for (size_t i = 0; i < sizeof empty_lines; i++) {
    empty_lines[i] = "\r\n"[i % 2];
  }
  story("Call", "http_read_head() on more than the limit of empty lines");
  feed_head(&first, (struct span){empty_lines, sizeof empty_lines}, 0);
  expect_text("HTTP_TOO_LARGE", first.heard);
}

CONTRACT(head_split_anywhere) {
  for (size_t i = 0; i < COUNT(HEADS); i++) {
    expect_any_split(feed_head, "http_read_head", HEADS[i]);
  }
}
