// The pending exception, and places in a program's text.
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <string>

#include "bridge.h"

using namespace bridge;

namespace {

// Never destroyed: the isolate may be gone by the time that statics are.
struct Exceptions {
  v8::Global<v8::Value> pending;
  v8::Global<v8::Value> last_thrown;
  v8::Global<v8::Message> last_origin;
};
Exceptions &state() {
  static auto *const exceptions = new Exceptions;
  return *exceptions;
}

bool is_pending;

// Set while an exception that C passed on is on its way out through V8, which
// takes the native's caller for the place of a new throw.
bool is_being_passed_on;

bool was_last_thrown(v8::Local<v8::Value> value) {
  return !state().last_thrown.IsEmpty() &&
         state().last_thrown.Get(isolate)->SameValue(value);
}

v8::Local<v8::Value> new_error(js_error_type type, const char *message) {
  const auto text = to_v8(js_string(message)).As<v8::String>();
  switch (type) {
  case JS_TYPE_ERROR:
    return v8::Exception::TypeError(text);
  case JS_RANGE_ERROR:
    return v8::Exception::RangeError(text);
  default:
    return v8::Exception::Error(text);
  }
}

// Node shows the code in the stack's first line: "TypeError [CODE]: ...".
void add_code(js_value error, const char *code) {
  js_value stack = js_get(error, "stack");
  if (stack == nullptr) {
    js_catch(); // A program's Error.prepareStackTrace threw.
  } else if (js_is_string(stack)) {
    std::string text = js_to_text(stack, nullptr);
    text.insert(std::min(text.find(':'), text.size()),
                std::string(" [") + code + "]");
    js_set(error, "stack", js_string(text.c_str()));
  }
  js_set(error, "code", js_string(code));
}

// V8 counts columns in UTF-16 units, and C counts them in bytes.
int byte_offset(const char *text, int column) {
  int offset = 0;
  while (column > 0 && text[offset] != '\0') {
    const auto lead = static_cast<unsigned char>(text[offset]);
    const int size = lead < 0x80 ? 1 : std::countl_one(lead);
    offset += size;
    column -= size == 4 ? 2 : 1;
  }
  return offset + column;
}

} // namespace

bool bridge::has_pending_exception() {
  return is_pending;
}

void bridge::note_origin(v8::Local<v8::Value> thrown,
                         v8::Local<v8::Message> message) {
  if (!is_being_passed_on || !was_last_thrown(thrown)) {
    state().last_thrown.Reset(isolate, thrown);
    state().last_origin.Reset(isolate, message);
  }
  is_being_passed_on = false;
}

void bridge::pass_exception_on() {
  is_being_passed_on = true;
  isolate->ThrowException(to_v8(js_catch()));
}

js_value bridge::hold_exception(const v8::TryCatch &trap) {
  note_origin(trap.Exception(), trap.Message());
  return js_throw(to_c(trap.Exception()));
}

js_value js_throw(js_value value) {
  state().pending.Reset(isolate, to_v8(value));
  is_pending = true;
  return nullptr;
}

js_value js_throw_error(js_error_type type, const char *code,
                        const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *message = nullptr;
  if (vasprintf(&message, format, arguments) < 0) {
    abort();
  }
  va_end(arguments);
  is_pending = false; // The new exception replaces any other.
  js_value error = to_c(new_error(type, message));
  free(message);
  if (code != nullptr) {
    add_code(error, code);
  }
  return js_throw(error);
}

js_value js_catch(void) {
  if (!is_pending) {
    misuse("js_catch", "was called, but no exception is pending");
  }
  js_value thrown = to_c(state().pending.Get(isolate));
  state().pending.Reset();
  is_pending = false;
  return thrown;
}

bool js_origin_of(js_value thrown, js_origin *origin) {
  const auto value = to_v8(thrown);
  const auto message = was_last_thrown(value) && !state().last_origin.IsEmpty()
                           ? state().last_origin.Get(isolate)
                           : v8::Exception::CreateMessage(isolate, value);
  v8::Local<v8::String> line;
  if (!message->GetScriptResourceName()->IsString() ||
      !message->GetSourceLine(context).ToLocal(&line)) {
    return false;
  }
  origin->filename =
      js_to_text(to_c(message->GetScriptResourceName()), nullptr);
  origin->line = message->GetLineNumber(context).FromMaybe(0);
  origin->text = js_to_text(to_c(line), nullptr);
  origin->start = byte_offset(origin->text, message->GetStartColumn());
  origin->end = byte_offset(origin->text, message->GetEndColumn());
  return true;
}

bool js_caller(js_origin *origin) {
  const int most_frames = 16;
  const auto stack = v8::StackTrace::CurrentStackTrace(isolate, most_frames);
  for (int i = 0; i < stack->GetFrameCount(); i++) {
    const auto frame = stack->GetFrame(isolate, static_cast<uint32_t>(i));
    if (frame->GetScriptName().IsEmpty()) {
      continue;
    }
    const char *filename = js_to_text(to_c(frame->GetScriptName()), nullptr);
    if (strncmp(filename, "node:", strlen("node:")) != 0) {
      *origin = {filename, frame->GetLineNumber(), "", 0, 0};
      return true;
    }
  }
  return false;
}
