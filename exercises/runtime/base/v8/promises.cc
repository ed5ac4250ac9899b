// V8's promise hook.
#include "bridge.h"

extern "C" {
#include "../js_promises.h"
}

using namespace bridge;

namespace {

void (*watcher)(js_promise_event event, js_value promise, js_value parent);

js_promise_event event_of(v8::PromiseHookType type) {
  switch (type) {
  case v8::PromiseHookType::kInit:
    return JS_PROMISE_MADE;
  case v8::PromiseHookType::kResolve:
    return JS_PROMISE_RESOLVES;
  case v8::PromiseHookType::kBefore:
    return JS_PROMISE_JOB_STARTS;
  default:
    return JS_PROMISE_JOB_ENDS;
  }
}

void on_promise(v8::PromiseHookType type, v8::Local<v8::Promise> promise,
                v8::Local<v8::Value> parent) {
  js_scope scope;
  js_scope_open(&scope);
  watcher(event_of(type), to_c(promise), to_c(parent));
  js_scope_close(&scope);
}

} // namespace

void js_watch_promises(void (*new_watcher)(js_promise_event, js_value,
                                           js_value)) {
  watcher = new_watcher;
  isolate->SetPromiseHook(on_promise);
}

uint32_t js_promise_number(js_value promise) {
  static uint32_t last_number;
  // JavaScript can neither see a private key nor freeze it.
  const auto key = v8::Private::ForApi(isolate, name_of("promise number"));
  const auto object = to_object(promise);
  const auto number = object->GetPrivate(context, key).ToLocalChecked();
  if (number->IsUint32()) {
    return number.As<v8::Uint32>()->Value();
  }
  const auto fresh = v8::Integer::NewFromUnsigned(isolate, ++last_number);
  object->SetPrivate(context, key, fresh).Check();
  return last_number;
}

bool js_promise_is_pending(js_value promise) {
  return to_v8(promise).As<v8::Promise>()->State() == v8::Promise::kPending;
}
