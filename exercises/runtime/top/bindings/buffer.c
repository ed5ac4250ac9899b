// binding('buffer'): the loops over bytes that JavaScript would be slow at.
// js/internal/buffer/ checks the arguments and deals with the odd cases.
//
// A reader is called as read(bytes, start, end), and a writer as
// write(text, bytes, start, end).
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "js_data.h"
#include "js_engine.h"
#include "memory.h"

struct span {
  char *bytes;
  size_t size;
};

// All of a typed array. Anything else has no bytes.
static struct span whole(js_value value) {
  static char nothing;
  struct span span = {0};
  span.bytes = js_to_bytes(value, &span.size);
  return span.bytes != NULL ? span : (struct span){&nothing, 0};
}

static size_t clamp(js_value number, size_t most) {
  return (size_t)fmin(fmax(js_to_number(number), 0), (double)most);
}

// The arguments (bytes, start, end) that begin at `first`. A program can lie
// about a buffer's length, so the bounds are enforced here too.
static struct span span_at(const js_args *args, size_t first) {
  const struct span all = whole(js_arg(args, first));
  const size_t end = clamp(js_arg(args, first + 2), all.size);
  const size_t start = clamp(js_arg(args, first + 1), end);
  return (struct span){all.bytes + start, end - start};
}

static js_value read_text(const js_args *args, enum js_encoding encoding) {
  const struct span span = span_at(args, 0);
  return js_decode(span.bytes, span.size, encoding);
}

static js_value write_text(const js_args *args, enum js_encoding encoding) {
  const struct span span = span_at(args, 1);
  const size_t size =
      js_encode(js_arg(args, 0), encoding, span.bytes, span.size);
  return js_number((double)size);
}

static js_value read_utf8(const js_args *args) {
  return read_text(args, JS_UTF8);
}

static js_value read_latin1(const js_args *args) {
  return read_text(args, JS_LATIN1);
}

static js_value read_utf16(const js_args *args) {
  return read_text(args, JS_UTF16);
}

static js_value write_utf8(const js_args *args) {
  return write_text(args, JS_UTF8);
}

static js_value write_latin1(const js_args *args) {
  return write_text(args, JS_LATIN1);
}

static js_value write_utf16(const js_args *args) {
  return write_text(args, JS_UTF16);
}

static js_value utf8_size(const js_args *args) {
  return js_number((double)js_utf8_size(js_arg(args, 0)));
}

// The digits are capitals.
static js_value read_hex(const js_args *args) {
  const struct span span = span_at(args, 0);
  const size_t length = 2 * span.size;
  char *digits = memory_zeroed(length + 1);
  OPENSSL_buf2hexstr_ex(digits, length + 1, NULL, (unsigned char *)span.bytes,
                        span.size, '\0');
  js_value text = js_decode(digits, length, JS_LATIN1);
  free(digits);
  return text;
}

// The text is pairs of digits, no more than fit.
static js_value write_hex(const js_args *args) {
  const struct span span = span_at(args, 1);
  size_t size = 0;
  OPENSSL_hexstr2buf_ex((unsigned char *)span.bytes, span.size, &size,
                        js_to_text(js_arg(args, 0), NULL), '\0');
  return js_number((double)size);
}

static js_value read_base64(const js_args *args) {
  const struct span span = span_at(args, 0);
  const size_t length = (span.size + 2) / 3 * 4;
  char *digits = memory_zeroed(length + 1);
  // OpenSSL counts in ints, but js_decode() refuses that much text anyway.
  if (length < INT_MAX) {
    EVP_EncodeBlock((unsigned char *)digits, (unsigned char *)span.bytes,
                    (int)span.size);
  }
  js_value text = js_decode(digits, length, JS_LATIN1);
  free(digits);
  return text;
}

// The text is groups of four digits. What does not fit is dropped.
static js_value write_base64(const js_args *args) {
  const struct span span = span_at(args, 1);
  size_t length = 0;
  const char *digits = js_to_text(js_arg(args, 0), &length);
  unsigned char *decoded = memory_zeroed(length + 1);
  const int count =
      EVP_DecodeBlock(decoded, (const unsigned char *)digits, (int)length);
  const size_t size = clamp(js_number(count), span.size);
  memcpy(span.bytes, decoded, size);
  free(decoded);
  return js_number((double)size);
}

// compare(a, b): -1, 0 or 1.
static js_value compare(const js_args *args) {
  const struct span a = whole(js_arg(args, 0));
  const struct span b = whole(js_arg(args, 1));
  const int order = memcmp(a.bytes, b.bytes, a.size < b.size ? a.size : b.size);
  if (order != 0) {
    return js_number(order < 0 ? -1 : 1);
  }
  return js_number((a.size > b.size) - (a.size < b.size));
}

static js_value position_of(const char *found, js_value bytes) {
  return js_number(found == NULL ? -1 : (double)(found - whole(bytes).bytes));
}

// indexOf(needle, bytes, start, end): an index into all of `bytes`, or -1.
static js_value index_of(const js_args *args) {
  const struct span needle = whole(js_arg(args, 0));
  const struct span span = span_at(args, 1);
  const char *found = memmem(span.bytes, span.size, needle.bytes, needle.size);
  return position_of(found, js_arg(args, 1));
}

static const char *find_last(struct span span, struct span needle) {
  if (needle.size == 0 || needle.size > span.size) {
    return NULL;
  }
  size_t starts = span.size - needle.size + 1;
  for (;;) {
    const char *found = memrchr(span.bytes, needle.bytes[0], starts);
    if (found == NULL || memcmp(found, needle.bytes, needle.size) == 0) {
      return found;
    }
    starts = (size_t)(found - span.bytes);
  }
}

static js_value last_index_of(const js_args *args) {
  const char *found = find_last(span_at(args, 1), whole(js_arg(args, 0)));
  return position_of(found, js_arg(args, 1));
}

js_value binding_buffer(void) {
  return js_functions((struct js_method[]){
      {"compare", compare},
      {"indexOf", index_of},
      {"lastIndexOf", last_index_of},
      {"readBase64", read_base64},
      {"readHex", read_hex},
      {"readLatin1", read_latin1},
      {"readUtf16", read_utf16},
      {"readUtf8", read_utf8},
      {"utf8Size", utf8_size},
      {"writeBase64", write_base64},
      {"writeHex", write_hex},
      {"writeLatin1", write_latin1},
      {"writeUtf16", write_utf16},
      {"writeUtf8", write_utf8},
      {0},
  });
}
