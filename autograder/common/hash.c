#include "common/hash.h"

#include <openssl/sha.h>
#include <string.h>

#include "common/text.h"

const char *hash_text(const char *text) {
  unsigned char digest[SHA256_DIGEST_LENGTH];
  SHA256((const unsigned char *)text, strlen(text), digest);
  struct text hex = {0};
  for (size_t i = 0; i < 8; i++) {
    text_printf(&hex, "%02x", digest[i]);
  }
  return text_string(&hex);
}
