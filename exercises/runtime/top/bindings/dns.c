// binding('dns'): the system's resolver, on the pool.
#include "arguments.h"
#include "js_engine.h"
#include "request.h"

struct lookup {
  struct task task;
  uv_getaddrinfo_t request;
};

static js_value addresses_of(const struct addrinfo *found) {
  js_value addresses = js_array(0, NULL);
  for (size_t count = 0; found != NULL; found = found->ai_next) {
    char text[INET6_ADDRSTRLEN];
    if (uv_ip_name(found->ai_addr, text, sizeof text) == 0) {
      js_set_index(addresses, count++, js_string(text));
    }
  }
  return addresses;
}

static void after_lookup(uv_getaddrinfo_t *request, int status,
                         struct addrinfo *found) {
  struct lookup *lookup = CONTAINER_OF(request, struct lookup, request);
  struct js_scope scope;
  js_scope_open(&scope);
  js_value outcome = status < 0 ? js_number(status) : addresses_of(found);
  uv_freeaddrinfo(found);
  request_finish(&lookup->task, 1, &outcome);
  js_scope_close(&scope);
}

// lookup(callback, hostname, family, hints) hands the callback the addresses or
// a negative errno. It returns 0, or a failure that libuv sees at once.
static js_value start_lookup(const js_args *args) {
  static const struct task_kind kind = {.name = "dns.lookup"};
  int family = int_arg(args, 2);
  struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                           .ai_flags = int_arg(args, 3)};
  if (family != 0) {
    hints.ai_family = family == 4 ? AF_INET : AF_INET6;
  }
  struct lookup *lookup =
      (struct lookup *)task_new(&kind, sizeof *lookup, js_arg(args, 0));
  int status = uv_getaddrinfo(uv_default_loop(), &lookup->request, after_lookup,
                              text_arg(args, 1), NULL, &hints);
  if (status < 0) {
    task_mark_cancelled(&lookup->task);
    task_free(&lookup->task);
  }
  return js_number(status);
}

// familyOf(text) returns 4 or 6 for an address, and 0 for anything else.
static js_value family_of(const js_args *args) {
  struct in6_addr address;
  const char *text = text_arg(args, 0);
  if (uv_inet_pton(AF_INET, text, &address) == 0) {
    return js_number(4);
  }
  return js_number(uv_inet_pton(AF_INET6, text, &address) == 0 ? 6 : 0);
}

js_value binding_dns(void) {
  return js_functions((struct js_method[]){
      {"lookup", start_lookup},
      {"familyOf", family_of},
      {0},
  });
}
