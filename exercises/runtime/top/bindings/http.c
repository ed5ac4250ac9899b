// binding('http'): the way into modules/http_reader.h.
//
// A reader lies in an Int32Array that JavaScript holds, behind the numbers that
// a call reports. So a call makes one string at most, and nothing needs
// freeing.
#include <assert.h>
#include <string.h>

#include "arguments.h"
#include "http_reader.h"
#include "js_data.h"
#include "js_engine.h"
#include "sockets.h"

struct state {
  int32_t event;
  int32_t flags;
  int32_t position; // Where in the bytes the next call should start.
  int32_t size;     // That of a piece of body, which ends at `position`.
  struct http_reader reader;
};

// next(state, kind, bytes, start, end) returns the output, unless it is body.
static js_value next_event(const js_args *args) {
  struct state *state = (struct state *)bytes_arg(args, 0).base;
  const char *bytes = bytes_arg(args, 2).base;
  struct span input = {bytes, int_arg(args, 4)};
  span_take(&input, int_arg(args, 3));
  struct span output;
  state->event =
      http_reader_next(&state->reader, int_arg(args, 1), &input, &output);
  state->flags = (int32_t)state->reader.flags;
  state->position = (int32_t)(input.bytes - bytes);
  state->size = (int32_t)output.size;
  if (state->event == HTTP_WAIT || state->event == HTTP_BODY) {
    return js_undefined();
  }
  return js_decode(output.bytes, output.size, JS_LATIN1);
}

// One block takes every server socket's bytes in turn, so a read allocates
// nothing. JavaScript is told only how many there are.
static char *inbox;

// setInbox(buffer)
static js_value set_inbox(const js_args *args) {
  js_pin(js_arg(args, 0));
  inbox = bytes_arg(args, 0).base;
  return js_undefined();
}

static void on_bytes(struct socket_reader *reader, struct tcp *tcp,
                     const char *bytes, size_t size) {
  assert(size <= TCP_READ_SIZE);
  memcpy(inbox, bytes, size);
  socket_emit(tcp, SOCKET_DATA, (int)size);
}

// borrow(id, isOn) sends a socket's bytes to the inbox, or stops doing so.
static js_value borrow_socket(const js_args *args) {
  static struct socket_reader reader = {.on_bytes = on_bytes};
  struct tcp *tcp = tcp_find((uint64_t)integer_arg(args, 0));
  if (tcp != NULL) {
    socket_of(tcp)->reader = js_to_bool(js_arg(args, 1)) ? &reader : NULL;
  }
  return js_undefined();
}

js_value binding_http(void) {
  js_value natives = js_functions((struct js_method[]){
      {"next", next_event},
      {"setInbox", set_inbox},
      {"borrow", borrow_socket},
      {0},
  });
  js_set(natives, "inboxSize", js_number(TCP_READ_SIZE));
  js_set(natives, "stateSize", js_number(sizeof(struct state)));
  js_set(natives, "resetSize",
         js_number(offsetof(struct state, reader.parser)));
#define EXPORT(name) js_set(natives, #name, js_number(HTTP_##name))
  EXPORT(WAIT), EXPORT(HEAD), EXPORT(BODY), EXPORT(END);
  EXPORT(REQUEST), EXPORT(RESPONSE), EXPORT(RESPONSE_TO_HEAD);
  EXPORT(HAS_BODY), EXPORT(UNTIL_CLOSE), EXPORT(VERSION_1_1);
  EXPORT(KEEP_ALIVE), EXPORT(UPGRADE), EXPORT(HAS_HOST), EXPORT(HAS_EXPECT);
  EXPORT(HEAD_LIMIT);
  return natives;
}
