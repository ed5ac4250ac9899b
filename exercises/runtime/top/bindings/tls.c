// binding('tls'): the client's side of TLS, from bytes to bytes. OpenSSL never
// sees a socket, so it never waits.
//
// Each native's first argument is an object that the session hangs on.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "arguments.h"
#include "js_data.h"
#include "js_engine.h"
#include "memory.h"

enum { RECORD_SIZE = 16 * 1024 };

static SSL *session_of(const js_args *args) {
  return js_attached(js_arg(args, 0));
}

// Node's code for what is wrong with a certificate.
static const char *code_of(long verdict) {
#define NAMED(name)                                                            \
  case X509_V_ERR_##name:                                                      \
    return #name
  switch (verdict) {
    NAMED(CERT_HAS_EXPIRED);
    NAMED(CERT_NOT_YET_VALID);
    NAMED(CERT_SIGNATURE_FAILURE);
    NAMED(DEPTH_ZERO_SELF_SIGNED_CERT);
    NAMED(INVALID_CA);
    NAMED(INVALID_PURPOSE);
    NAMED(SELF_SIGNED_CERT_IN_CHAIN);
    NAMED(UNABLE_TO_GET_ISSUER_CERT);
    NAMED(UNABLE_TO_GET_ISSUER_CERT_LOCALLY);
  case X509_V_ERR_HOSTNAME_MISMATCH:
  case X509_V_ERR_IP_ADDRESS_MISMATCH:
    return "ERR_TLS_CERT_ALTNAME_INVALID";
  default:
    return "UNSPECIFIED";
  }
}

static js_value throw_failure(const SSL *ssl) {
  const char *reason = ERR_reason_error_string(ERR_peek_error());
  long verdict = SSL_get_verify_result(ssl);
  ERR_clear_error();
  if (verdict != X509_V_OK && SSL_get_verify_mode(ssl) == SSL_VERIFY_PEER) {
    return js_throw_error(JS_ERROR, code_of(verdict), "%s",
                          X509_verify_cert_error_string(verdict));
  }
  return js_throw_error(JS_ERROR, "EPROTO", "TLS failed: %s",
                        reason != NULL ? reason : "no reason given");
}

// OpenSSL's own authorities, the system's, and NODE_EXTRA_CA_CERTS. They are
// slow to read, so that is done once, and only if they are needed.
static X509_STORE *usual_authorities(void) {
  static X509_STORE *store;
  if (store == NULL) {
    store = X509_STORE_new();
    X509_STORE_set_default_paths(store);
    X509_STORE_load_path(store, "/etc/ssl/certs");
    const char *extra = getenv("NODE_EXTRA_CA_CERTS");
    if (extra != NULL && *extra != '\0' &&
        !X509_STORE_load_file(store, extra)) {
      dprintf(2, "Warning: no certificates in NODE_EXTRA_CA_CERTS (%s)\n",
              extra);
    }
  }
  X509_STORE_up_ref(store);
  return store;
}

// Each item of the list is PEM, with any number of certificates.
static X509_STORE *authorities_in(js_value list) {
  X509_STORE *store = X509_STORE_new();
  for (size_t i = 0; i < js_length(list); i++) {
    size_t size = 0;
    const char *pem = js_to_bytes(js_get_index(list, i), &size);
    BIO *source = BIO_new_mem_buf(pem, size < INT_MAX ? (int)size : INT_MAX);
    X509 *certificate;
    while ((certificate = PEM_read_bio_X509(source, NULL, NULL, NULL))) {
      X509_STORE_add_cert(store, certificate);
      X509_free(certificate);
    }
    BIO_free(source);
  }
  return store;
}

static bool expect_name(SSL *ssl, uv_buf_t name, bool is_address) {
  X509_VERIFY_PARAM *wanted = SSL_get0_param(ssl);
  if (is_address) {
    return X509_VERIFY_PARAM_set1_ip_asc(wanted, name.base);
  }
  // An empty name would turn the check off, and a leading dot would widen it.
  return name.base[0] != '\0' && name.base[0] != '.' &&
         X509_VERIFY_PARAM_set1_host(wanted, name.base, name.len) &&
         SSL_set_tlsext_host_name(ssl, name.base);
}

// open(session, name, isAddress, isStrict, authorities). If it throws, the
// session must still be closed.
static js_value open_session(const js_args *args) {
  static SSL_CTX *context;
  if (context == NULL) {
    context = SSL_CTX_new(TLS_client_method());
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
  }
  SSL *ssl = SSL_new(context);
  js_attach(js_arg(args, 0), ssl);
  js_value list = js_arg(args, 4);
  SSL_set0_verify_cert_store(ssl, js_is_array(list) ? authorities_in(list)
                                                    : usual_authorities());
  bool is_strict = js_to_bool(js_arg(args, 3));
  SSL_set_verify(ssl, is_strict ? SSL_VERIFY_PEER : SSL_VERIFY_NONE, NULL);
  SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  SSL_set_connect_state(ssl);
  ERR_clear_error();
  if (!expect_name(ssl, bytes_arg(args, 1), js_to_bool(js_arg(args, 2)))) {
    return js_throw_error(JS_TYPE_ERROR, "ERR_INVALID_ARG_VALUE",
                          "Invalid server name");
  }
  return js_undefined();
}

// receive(session, records) moves the handshake on, and returns an ArrayBuffer
// of whatever the records decrypt to.
static js_value receive(const js_args *args) {
  SSL *ssl = session_of(args);
  uv_buf_t records = bytes_arg(args, 1);
  BIO_write(SSL_get_rbio(ssl), records.base, (int)records.len);
  char *plain = NULL;
  size_t size = 0;
  int result;
  do {
    plain = memory_resize(plain, size + RECORD_SIZE, 1);
    result = SSL_read(ssl, plain + size, RECORD_SIZE);
    size += result > 0 ? result : 0;
  } while (result > 0);
  int error = SSL_get_error(ssl, result);
  if (error != SSL_ERROR_WANT_READ && error != SSL_ERROR_ZERO_RETURN) {
    free(plain);
    return throw_failure(ssl);
  }
  return js_adopt(plain, size);
}

// send(session, bytes)
static js_value send_bytes(const js_args *args) {
  uv_buf_t plain = bytes_arg(args, 1);
  size_t written = 0;
  if (!SSL_write_ex(session_of(args), plain.base, plain.len, &written)) {
    return throw_failure(session_of(args));
  }
  return js_undefined();
}

// Returns an ArrayBuffer of the records that are waiting to go to the server.
static js_value take_output(const js_args *args) {
  BIO *output = SSL_get_wbio(session_of(args));
  size_t room = BIO_ctrl_pending(output);
  char *records = memory_resize(NULL, room + 1, 1);
  size_t size = 0;
  BIO_read_ex(output, records, room, &size);
  return js_adopt(records, size);
}

static js_value is_secure(const js_args *args) {
  return js_boolean(SSL_is_init_finished(session_of(args)));
}

static js_value is_over(const js_args *args) {
  return js_boolean(SSL_get_shutdown(session_of(args)) & SSL_RECEIVED_SHUTDOWN);
}

// Null if the certificate is good, or else a code.
static js_value get_verdict(const js_args *args) {
  long verdict = SSL_get_verify_result(session_of(args));
  return verdict == X509_V_OK ? js_null() : js_string(code_of(verdict));
}

static js_value finish_session(const js_args *args) {
  SSL_shutdown(session_of(args));
  ERR_clear_error();
  return js_undefined();
}

static js_value close_session(const js_args *args) {
  SSL_free(session_of(args));
  js_attach(js_arg(args, 0), NULL);
  return js_undefined();
}

js_value binding_tls(void) {
  return js_functions((struct js_method[]){
      {"open", open_session},
      {"receive", receive},
      {"send", send_bytes},
      {"takeOutput", take_output},
      {"isSecure", is_secure},
      {"isOver", is_over},
      {"verdict", get_verdict},
      {"finish", finish_session},
      {"close", close_session},
      {0},
  });
}
