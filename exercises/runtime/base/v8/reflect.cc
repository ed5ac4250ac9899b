// The insides of built-in objects.
#include "bridge.h"

using namespace bridge;

namespace {

struct Kind {
  const char *name;
  bool (v8::Value::*test)() const;
};

const Kind kinds[] = {
    {"Proxy", &v8::Value::IsProxy},
    {"Date", &v8::Value::IsDate},
    {"RegExp", &v8::Value::IsRegExp},
    {"Error", &v8::Value::IsNativeError},
    {"Promise", &v8::Value::IsPromise},
    {"Map", &v8::Value::IsMap},
    {"Set", &v8::Value::IsSet},
    {"WeakMap", &v8::Value::IsWeakMap},
    {"WeakSet", &v8::Value::IsWeakSet},
    {"MapIterator", &v8::Value::IsMapIterator},
    {"SetIterator", &v8::Value::IsSetIterator},
    {"Generator", &v8::Value::IsGeneratorObject},
    {"Arguments", &v8::Value::IsArgumentsObject},
    {"ArrayBuffer", &v8::Value::IsArrayBuffer},
    {"SharedArrayBuffer", &v8::Value::IsSharedArrayBuffer},
    {"DataView", &v8::Value::IsDataView},
    {"TypedArray", &v8::Value::IsTypedArray},
    {"Number", &v8::Value::IsNumberObject},
    {"String", &v8::Value::IsStringObject},
    {"Boolean", &v8::Value::IsBooleanObject},
    {"BigInt", &v8::Value::IsBigIntObject},
    {"Symbol", &v8::Value::IsSymbolObject},
    {"ModuleNamespace", &v8::Value::IsModuleNamespaceObject},
    {"External", &v8::Value::IsExternal},
};

js_value pair(js_value first, js_value second) {
  const js_value items[] = {first, second};
  return js_array(2, items);
}

} // namespace

const char *js_kind(js_value value) {
  const v8::Value *subject = *to_v8(value);
  for (const Kind &kind : kinds) {
    if ((subject->*kind.test)()) {
      return kind.name;
    }
  }
  return "";
}

js_value js_promise_details(js_value promise) {
  if (!to_v8(promise)->IsPromise()) {
    return js_undefined();
  }
  const auto subject = to_v8(promise).As<v8::Promise>();
  const bool is_pending = subject->State() == v8::Promise::kPending;
  return pair(js_number(subject->State()),
              is_pending ? js_undefined() : to_c(subject->Result()));
}

js_value js_proxy_details(js_value proxy) {
  if (!to_v8(proxy)->IsProxy()) {
    return js_undefined();
  }
  const auto subject = to_v8(proxy).As<v8::Proxy>();
  return pair(to_c(subject->GetTarget()), to_c(subject->GetHandler()));
}

js_value js_preview_entries(js_value collection) {
  bool has_keys = false;
  v8::Local<v8::Array> entries;
  if (!to_object(collection)->PreviewEntries(&has_keys).ToLocal(&entries)) {
    return js_undefined();
  }
  return pair(to_c(entries), js_boolean(has_keys));
}

js_value js_constructor_name(js_value object) {
  return to_c(to_object(object)->GetConstructorName());
}

js_value js_non_index_keys(js_value object, bool include_hidden) {
  const auto subject = to_object(object);
  return may_throw([&] {
    return subject->GetPropertyNames(context, v8::KeyCollectionMode::kOwnOnly,
                                     include_hidden ? v8::ALL_PROPERTIES
                                                    : v8::ONLY_ENUMERABLE,
                                     v8::IndexFilter::kSkipIndices);
  });
}
