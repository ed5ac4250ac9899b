// binding('net'): TCP and Unix sockets. JavaScript knows each by an id, which
// is every native's first argument. Most return 0 or a negative errno.
#include <stdlib.h>
#include <sys/resource.h>

#include "arguments.h"
#include "js_engine.h"
#include "memory.h"
#include "sockets.h"

// Defines a native that acts on an open socket and returns a number.
#define SOCKET_NATIVE(name)                                                    \
  static double name##_body(struct tcp *tcp, const js_args *args);             \
  static js_value name(const js_args *args) {                                  \
    struct tcp *tcp = tcp_find((uint64_t)integer_arg(args, 0));                \
    return js_number(tcp == NULL ? UV_EBADF : name##_body(tcp, args));         \
  }                                                                            \
  static double name##_body(struct tcp *tcp, const js_args *args)

static bool is_unix(const struct tcp *tcp) {
  return tcp->handle.type == UV_NAMED_PIPE;
}

static bool flag_arg(const js_args *args, size_t index) {
  return js_to_bool(js_arg(args, index));
}

static js_value set_runner(const js_args *args) {
  sockets_set_runner(js_arg(args, 0));
  return js_undefined();
}

// open(target, isUnix) returns an id.
static js_value open_socket(const js_args *args) {
  struct tcp *tcp = socket_new(js_arg(args, 0), flag_arg(args, 1));
  return js_number((double)tcp->task.id);
}

// Arguments 1 and 2 are an address and a port.
static int address_args(const js_args *args, struct sockaddr_storage *address) {
  const char *text = text_arg(args, 1);
  int port = int_arg(args, 2);
  if (uv_ip4_addr(text, port, (struct sockaddr_in *)address) == 0) {
    return 0;
  }
  return uv_ip6_addr(text, port, (struct sockaddr_in6 *)address);
}

// bind(id, path) or bind(id, address, port, isIPv6Only)
SOCKET_NATIVE(bind_socket) {
  if (is_unix(tcp)) {
    uv_buf_t path = bytes_arg(args, 1);
    return uv_pipe_bind2(&tcp->as_pipe, path.base, path.len,
                         UV_PIPE_NO_TRUNCATE);
  }
  struct sockaddr_storage address;
  int status = address_args(args, &address);
  if (status < 0) {
    return status;
  }
  bool is_only = flag_arg(args, 3) && address.ss_family == AF_INET6;
  return uv_tcp_bind(&tcp->as_tcp, (struct sockaddr *)&address,
                     is_only ? UV_TCP_IPV6ONLY : 0);
}

static void on_connection(uv_stream_t *server, int status) {
  socket_emit(tcp_of(server), SOCKET_CONNECTION, status);
}

// listen(id, backlog)
SOCKET_NATIVE(listen_on) {
  return uv_listen(&tcp->stream, int_arg(args, 1), on_connection);
}

// accept(id, serverId)
SOCKET_NATIVE(accept_from) {
  struct tcp *server = tcp_find((uint64_t)integer_arg(args, 1));
  return server == NULL ? UV_EBADF : uv_accept(&server->stream, &tcp->stream);
}

static void on_connect(uv_connect_t *request, int status) {
  socket_emit(tcp_of(request->handle), SOCKET_CONNECTED, status);
  free(request);
}

static int start_connecting(uv_connect_t *request, struct tcp *tcp,
                            const js_args *args) {
  if (is_unix(tcp)) {
    uv_buf_t path = bytes_arg(args, 1);
    return uv_pipe_connect2(request, &tcp->as_pipe, path.base, path.len,
                            UV_PIPE_NO_TRUNCATE, on_connect);
  }
  struct sockaddr_storage address;
  int status = address_args(args, &address);
  return status < 0 ? status
                    : uv_tcp_connect(request, &tcp->as_tcp,
                                     (struct sockaddr *)&address, on_connect);
}

// connect(id, path) or connect(id, address, port)
SOCKET_NATIVE(connect_to) {
  uv_connect_t *request = memory_zeroed(sizeof *request);
  int status = start_connecting(request, tcp, args);
  if (status < 0) {
    free(request);
  }
  return status;
}

// read(id, wantsBytes)
SOCKET_NATIVE(read_from) {
  socket_of(tcp)->wants_bytes = flag_arg(args, 1);
  return socket_of(tcp)->wants_bytes ? tcp_read(tcp) : 0;
}

// write(id, ...parts) takes views and strings, none empty, and at most
// MOST_PARTS of them. It returns what tcp_write() does.
enum { MOST_PARTS = 64 };
SOCKET_NATIVE(write_to) {
  uv_buf_t parts[MOST_PARTS];
  size_t count = js_arg_count(args) - 1;
  if (count == 0 || count > MOST_PARTS) {
    return UV_EINVAL;
  }
  for (size_t i = 0; i < count; i++) {
    parts[i] = bytes_arg(args, i + 1);
  }
  return socket_write(tcp, parts, count);
}

SOCKET_NATIVE(shut_down) {
  return tcp_shutdown(tcp);
}

// close(id, isReset). A reset is a close that lingers for no time at all.
SOCKET_NATIVE(close_socket) {
  int fd = -1;
  if (flag_arg(args, 1) && uv_fileno(&tcp->handle, &fd) == 0) {
    struct linger linger = {.l_onoff = 1};
    (void)setsockopt(fd, SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
  }
  socket_close(tcp);
  return 0;
}

// ref(id, isReferenced)
SOCKET_NATIVE(set_ref) {
  (flag_arg(args, 1) ? uv_ref : uv_unref)(&tcp->handle);
  return 0;
}

// noDelay(id, isOn)
SOCKET_NATIVE(set_no_delay) {
  return is_unix(tcp) ? 0 : uv_tcp_nodelay(&tcp->as_tcp, flag_arg(args, 1));
}

// keepAlive(id, isOn, seconds)
SOCKET_NATIVE(set_keep_alive) {
  return is_unix(tcp) ? 0
                      : uv_tcp_keepalive(&tcp->as_tcp, flag_arg(args, 1),
                                         (unsigned)int_arg(args, 2));
}

SOCKET_NATIVE(bytes_read) {
  return (double)socket_of(tcp)->bytes_read;
}

SOCKET_NATIVE(bytes_written) {
  return (double)socket_of(tcp)->bytes_written;
}

SOCKET_NATIVE(bytes_queued) {
  return (double)uv_stream_get_write_queue_size(&tcp->stream);
}

// name(id, isPeer, object) fills in the address, family and port.
SOCKET_NATIVE(get_name) {
  struct sockaddr_in6 address; // Its port is where a sockaddr_in has it.
  int size = sizeof address;
  if (is_unix(tcp)) {
    return UV_ENOTSUP;
  }
  int status = (flag_arg(args, 1) ? uv_tcp_getpeername : uv_tcp_getsockname)(
      &tcp->as_tcp, (struct sockaddr *)&address, &size);
  if (status == 0) {
    char text[INET6_ADDRSTRLEN];
    uv_ip_name((struct sockaddr *)&address, text, sizeof text);
    js_value name = js_arg(args, 2);
    js_set(name, "address", js_string(text));
    js_set(name, "family",
           js_string(address.sin6_family == AF_INET ? "IPv4" : "IPv6"));
    js_set(name, "port", js_number(ntohs(address.sin6_port)));
  }
  return status;
}

// Each connection is a descriptor, and the usual allowance is only 1,024.
static void allow_more_descriptors(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    (void)setrlimit(RLIMIT_NOFILE, &limit);
  }
}

js_value binding_net(void) {
  allow_more_descriptors();
  return js_functions((struct js_method[]){
      {"setRunner", set_runner},
      {"open", open_socket},
      {"bind", bind_socket},
      {"listen", listen_on},
      {"accept", accept_from},
      {"connect", connect_to},
      {"read", read_from},
      {"write", write_to},
      {"shutdown", shut_down},
      {"close", close_socket},
      {"ref", set_ref},
      {"noDelay", set_no_delay},
      {"keepAlive", set_keep_alive},
      {"bytesRead", bytes_read},
      {"bytesWritten", bytes_written},
      {"bytesQueued", bytes_queued},
      {"name", get_name},
      {0},
  });
}
