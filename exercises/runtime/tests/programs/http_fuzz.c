// Feeds modules/http_reader.h damaged messages, whole and then in random
// pieces, and stops if the two are read differently. Built with the sanitizers.
// Usage: http_fuzz SEED COUNT
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "http_reader.h"

enum { ROOM = 4 * HTTP_HEAD_LIMIT, EVENT_COUNT = HTTP_ERROR + 1 };

static const char *const FIRST_LINES[] = {
    "POST /a HTTP/1.1\r\n", "\r\nGET * HTTP/1.0\r\n", "HTTP/1.1 200 OK\r\n",
    "HTTP/1.0 204\r\n"};
static const char *const RESTS[] = {
    "Host: a\r\nConnection: keep-alive, Upgrade\r\nUpgrade: b\r\n\r\n",
    "Content-Length: 5\r\nExpect:\r\n\r\nhello",
    "Transfer-Encoding: chunked\r\n\r\n2;a=b\r\nhi\r\n0\r\nA: b \r\n\r\n",
    "Transfer-Encoding: chunked\r\n\r\nA\r\n0123456789\r\n0\r\n\r\n"};
static const char *const WORDS[] = {"\r\n",
                                    "\n",
                                    "\r",
                                    " ",
                                    ":",
                                    "\t",
                                    "ffffffffffffffffff",
                                    "99999999999999",
                                    "Content-Length: 1\r\n",
                                    "a:\r\n"};

struct text {
  char bytes[2 * ROOM];
  size_t size;
};

static unsigned long counts[EVENT_COUNT];

static size_t below(size_t limit) {
  return limit == 0 ? 0 : (size_t)random() % limit;
}
#define ANY(array) (array)[below(sizeof(array) / sizeof *(array))]

static void insert(struct text *text, size_t at, struct span span) {
  memmove(text->bytes + at + span.size, text->bytes + at, text->size - at);
  memcpy(text->bytes + at, span.bytes, span.size);
  text->size += span.size;
}

static struct span span_of(const char *word) {
  return (struct span){word, strlen(word)};
}

static void damage(struct text *text) {
  size_t at = below(text->size);
  struct span word = span_of(ANY(WORDS));
  size_t choice = below(200);
  if (choice < 70) {
    text->bytes[at] = (char)random();
  } else if (choice < 120) {
    memmove(text->bytes + at, text->bytes + at + 1, --text->size - at);
  } else if (choice < 199) {
    insert(text, at, word);
  } else {
    size_t goal = HTTP_HEAD_LIMIT - 100 + below(200);
    for (; text->size < goal; at += word.size) {
      insert(text, at, word);
    }
  }
}

// Notes all that the reader tells, but not how the body was cut up. Returns
// false after an error.
static bool read_piece(struct http_reader *reader, enum http_kind kind,
                       struct span input, struct text *log) {
  for (;;) {
    struct span output;
    enum http_event event = http_reader_next(reader, kind, &input, &output);
    counts[event]++;
    if (event == HTTP_WAIT) {
      return true;
    }
    if (event != HTTP_BODY) {
      char mark[] = {(char)event, (char)reader->flags};
      insert(log, log->size, (struct span){mark, sizeof mark});
    }
    insert(log, log->size, output);
    if (event == HTTP_ERROR) {
      return false;
    }
  }
}

static void read_all(const struct text *text, enum http_kind kind,
                     size_t largest, struct text *log) {
  struct http_reader *reader = calloc(1, sizeof *reader);
  struct span rest = {text->bytes, text->size};
  log->size = 0;
  for (bool is_good = true; is_good && rest.size > 0;) {
    size_t size = largest == 0 ? rest.size : 1 + below(largest);
    size = size < rest.size ? size : rest.size;
    char *piece = memcpy(malloc(size), span_take(&rest, size).bytes, size);
    is_good = read_piece(reader, kind, (struct span){piece, size}, log);
    free(piece);
  }
  free(reader);
}

static bool is_read_alike(void) {
  static struct text text, whole, pieces;
  enum http_kind kind = below(3);
  text.size = 0;
  for (size_t left = 1 + below(3); left > 0; left--) {
    size_t line = below(2) + (kind == HTTP_REQUEST ? 0 : 2);
    insert(&text, text.size, span_of(FIRST_LINES[line]));
    insert(&text, text.size, span_of(ANY(RESTS)));
  }
  for (size_t left = below(4); left > 0; left--) {
    damage(&text);
  }
  read_all(&text, kind, 0, &whole);
  read_all(&text, kind, 1 + below(40), &pieces);
  return whole.size == pieces.size &&
         memcmp(whole.bytes, pieces.bytes, whole.size) == 0;
}

int main(int argc, char *argv[]) {
  if (argc != 3) {
    return 2;
  }
  srandom(strtoul(argv[1], NULL, 10));
  unsigned long count = strtoul(argv[2], NULL, 10);
  for (unsigned long i = 0; i < count; i++) {
    if (!is_read_alike()) {
      printf("input %lu is read differently in pieces\n", i);
      return 1;
    }
  }
  printf("%lu heads, %lu ends, %lu errors\n", counts[HTTP_HEAD],
         counts[HTTP_END], counts[HTTP_ERROR]);
  return 0;
}
