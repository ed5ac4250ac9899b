// The C library's name look-ups, redefined so that none reaches the network or
// depends on the machine. "localhost" is the only name there is.
#include <dlfcn.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

#include "sim/sim.h"

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's
// names for them are reserved.

int getaddrinfo(const char *name, const char *service,
                const struct addrinfo *hints, struct addrinfo **addresses) {
  typeof(getaddrinfo) *real = dlsym(RTLD_NEXT, "getaddrinfo");
  if (!sim_is_on()) {
    return real(name, service, hints, addresses);
  }
  struct addrinfo numeric = hints == NULL ? (struct addrinfo){0} : *hints;
  numeric.ai_flags = (numeric.ai_flags | AI_NUMERICHOST) & ~AI_ADDRCONFIG;
  if (name != NULL && strcasecmp(name, "localhost") == 0) {
    name = numeric.ai_family == AF_INET6 ? "::1" : "127.0.0.1";
  }
  return real(name, service, &numeric, addresses);
}

int getnameinfo(const struct sockaddr *address, socklen_t size, char *host,
                socklen_t host_size, char *service, socklen_t service_size,
                int flags) {
  typeof(getnameinfo) *real = dlsym(RTLD_NEXT, "getnameinfo");
  bool is_stubbed = sim_is_on() && host != NULL && !(flags & NI_NUMERICHOST);
  int status =
      real(address, size, host, host_size, service, service_size,
           is_stubbed ? (flags | NI_NUMERICHOST) & ~NI_NAMEREQD : flags);
  if (!is_stubbed || status != 0) {
    return status;
  }
  if (strcmp(host, "127.0.0.1") == 0 || strcmp(host, "::1") == 0) {
    (void)snprintf(host, host_size, "localhost");
    return 0;
  }
  return flags & NI_NAMEREQD ? EAI_NONAME : 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
