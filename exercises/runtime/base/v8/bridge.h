// What the C++ files of the V8 layer share. No C file includes this.
#pragma once

#include <bit>

#include <v8.h>

extern "C" {
#include "../js_engine.h"
#include "../js_reflect.h"
#include "global.h"
}

namespace bridge {

extern v8::Local<v8::Context> context;

// Stops the program: C code has broken one of js.h's rules.
[[noreturn]] void misuse(const char *function, const char *complaint);

// V8 has no locks, so a call from a worker would corrupt it some of the time.
// This makes that fail every time.
inline thread_local bool is_own_thread;
inline void check_thread() {
  if (!is_own_thread) {
    misuse("js_*", "was called on a worker, and only the loop's thread may "
                   "touch JavaScript");
  }
}

// A v8::Isolate * that only the thread which set it can use.
class OwnIsolate {
public:
  OwnIsolate &operator=(v8::Isolate *made) {
    pointer = made;
    is_own_thread = true;
    return *this;
  }
  operator v8::Isolate *() const {
    check_thread();
    return pointer;
  }
  v8::Isolate *operator->() const {
    return *this;
  }

private:
  v8::Isolate *pointer = nullptr;
};
extern OwnIsolate isolate;

// region: casts
// A v8::Local is one pointer to a slot in the current handle scope, so C can
// carry it as a pointer to a struct that nobody defines.
inline js_value to_c(v8::Local<v8::Value> value) {
  return std::bit_cast<js_value>(value);
}

inline v8::Local<v8::Value> to_v8(js_value value,
                                  const char *caller = __builtin_FUNCTION()) {
  if (value == nullptr) {
    misuse(caller, "was given NULL, which is what a call that threw returns");
  }
  return std::bit_cast<v8::Local<v8::Value>>(value);
}
// endregion: casts

inline v8::Local<v8::Object>
to_object(js_value value, const char *caller = __builtin_FUNCTION()) {
  if (!to_v8(value, caller)->IsObject()) {
    misuse(caller, "was given a value that is not an object");
  }
  return to_v8(value).As<v8::Object>();
}

// An array of js_value has the layout of an array of v8::Local.
v8::Local<v8::Value> *to_v8_list(size_t count, const js_value values[],
                                 const char *caller = __builtin_FUNCTION());

v8::Local<v8::String> name_of(const char *utf8);

// Makes what `trap` caught the pending exception. Returns NULL.
js_value hold_exception(const v8::TryCatch &trap);

// Remembers where `thrown` came from, for js_origin_of().
void note_origin(v8::Local<v8::Value> thrown, v8::Local<v8::Message> message);

bool has_pending_exception();

// Throws the pending exception into the JavaScript that called a native.
void pass_exception_on();

// Calls `attempt`, which returns a v8::MaybeLocal, by js.h's rule for errors.
template <typename Attempt>
js_value may_throw(Attempt attempt, const char *caller = __builtin_FUNCTION()) {
  if (has_pending_exception()) {
    misuse(caller, "was called while an exception was pending: return NULL "
                   "or call js_catch() first");
  }
  const v8::TryCatch trap(isolate);
  v8::Local<v8::Value> result;
  return attempt().ToLocal(&result) ? to_c(result) : hold_exception(trap);
}

// Text is lent like a value: until the innermost scope or native ends.
char *lend_text(size_t size);
size_t count_loans();
void recall_loans(size_t keep);

} // namespace bridge
