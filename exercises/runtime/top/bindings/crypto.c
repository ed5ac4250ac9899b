// binding('crypto'): hashes, keys and random bytes, from OpenSSL.
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include "arguments.h"
#include "int_map.h"
#include "job.h"
#include "js_data.h"
#include "js_engine.h"
#include "memory.h"
#include "offload.h"

// JavaScript names a hash under way by an id, and never holds a pointer.
static struct int_map hashes;
static uint64_t last_hash_id;

static js_value has_digest(const js_args *args) {
  return js_boolean(EVP_get_digestbyname(text_arg(args, 0)) != NULL);
}

// pbkdf2(callback, password, salt, iterations, size, digest). Without a
// callback it blocks, and returns what the callback would get.
static js_value pbkdf2(const js_args *args) {
  uv_buf_t password = bytes_arg(args, 1);
  uv_buf_t salt = bytes_arg(args, 2);
  const struct offload_input input = {.password = password.base,
                                      .password_size = password.len,
                                      .salt = salt.base,
                                      .salt_size = salt.len,
                                      .iterations = int_arg(args, 3),
                                      .key_size = (size_t)int_arg(args, 4),
                                      .digest = text_arg(args, 5)};
  if (js_is_function(js_arg(args, 0))) {
    offload_submit(&input, js_arg(args, 0));
    return js_undefined();
  }
  char *key = memory_zeroed(input.key_size + 1);
  int status = offload_derive(&input, key);
  js_value buffer = js_adopt(key, input.key_size);
  return status == 0 ? buffer : js_number(status);
}

struct random_job {
  struct job job;
  uv_buf_t bytes;
  bool filled;
};

static void fill(struct job *job) {
  struct random_job *random = (struct random_job *)job;
  random->filled = RAND_bytes_ex(NULL, (unsigned char *)random->bytes.base,
                                 random->bytes.len, 0) == 1;
}

static js_value was_filled(struct job *job) {
  return js_boolean(((struct random_job *)job)->filled);
}

// randomFill(callback, view), whose outcome is whether it worked.
static js_value random_fill(const js_args *args) {
  static const struct task_kind kind = {.name = "crypto.randomBytes"};
  struct random_job random = {{fill, was_filled}, bytes_arg(args, 1)};
  return job_run(&kind, &random.job, sizeof random, js_arg(args, 1),
                 js_arg(args, 0));
}

// Returns the hash's new id, or frees it and returns 0 if it is not `ready`.
static js_value enrol(EVP_MD_CTX *hash, bool ready) {
  if (!ready) {
    EVP_MD_CTX_free(hash);
    return js_number(0);
  }
  int_map_put(&hashes, ++last_hash_id, hash);
  return js_number((double)last_hash_id);
}

static EVP_MD_CTX *hash_arg(const js_args *args) {
  return int_map_get(&hashes, (uint64_t)integer_arg(args, 0));
}

// startHash(digest)
static js_value start_hash(const js_args *args) {
  const EVP_MD *digest = EVP_get_digestbyname(text_arg(args, 0));
  EVP_MD_CTX *hash = EVP_MD_CTX_new();
  return enrol(hash, digest != NULL && EVP_DigestInit(hash, digest) == 1);
}

// startHmac(digest, key)
static js_value start_hmac(const js_args *args) {
  const EVP_MD *digest = EVP_get_digestbyname(text_arg(args, 0));
  uv_buf_t secret = bytes_arg(args, 1);
  EVP_PKEY *key = EVP_PKEY_new_raw_private_key(
      EVP_PKEY_HMAC, NULL, (unsigned char *)secret.base, secret.len);
  EVP_MD_CTX *hash = EVP_MD_CTX_new();
  bool ready =
      digest != NULL && EVP_DigestSignInit(hash, NULL, digest, NULL, key) == 1;
  EVP_PKEY_free(key);
  return enrol(hash, ready);
}

// copyHash(id)
static js_value copy_hash(const js_args *args) {
  EVP_MD_CTX *copy = EVP_MD_CTX_new();
  return enrol(copy, EVP_MD_CTX_copy_ex(copy, hash_arg(args)) == 1);
}

// updateHash(id, data)
static js_value update_hash(const js_args *args) {
  uv_buf_t data = bytes_arg(args, 1);
  EVP_DigestUpdate(hash_arg(args), data.base, data.len);
  return js_undefined();
}

// dropHash(id)
static js_value drop_hash(const js_args *args) {
  EVP_MD_CTX_free(hash_arg(args));
  int_map_remove(&hashes, (uint64_t)integer_arg(args, 0));
  return js_undefined();
}

// finishHash(id, view) stores the digest, drops the hash and returns the
// digest's size. The view has room for any digest.
static js_value finish_hash(const js_args *args) {
  EVP_MD_CTX *hash = hash_arg(args);
  uv_buf_t room = bytes_arg(args, 1);
  unsigned size = 0;
  if (EVP_MD_CTX_get_pkey_ctx(hash) == NULL) {
    EVP_DigestFinal_ex(hash, (unsigned char *)room.base, &size);
  } else if (EVP_DigestSignFinal(hash, (unsigned char *)room.base, &room.len)) {
    size = (unsigned)room.len;
  }
  drop_hash(args);
  return js_number(size);
}

// isSame(a, b) takes as long wherever the views differ.
static js_value is_same(const js_args *args) {
  uv_buf_t a = bytes_arg(args, 0);
  uv_buf_t b = bytes_arg(args, 1);
  return js_boolean(a.len == b.len && !CRYPTO_memcmp(a.base, b.base, a.len));
}

js_value binding_crypto(void) {
  return js_functions((struct js_method[]){
      {"hasDigest", has_digest},
      {"pbkdf2", pbkdf2},
      {"randomFill", random_fill},
      {"startHash", start_hash},
      {"startHmac", start_hmac},
      {"copyHash", copy_hash},
      {"updateHash", update_hash},
      {"finishHash", finish_hash},
      {"dropHash", drop_hash},
      {"isSame", is_same},
      {0},
  });
}
