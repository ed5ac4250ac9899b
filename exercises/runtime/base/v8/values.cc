// Making values, testing them, and reading and writing their properties.
#include <cmath>
#include <string>

#include "bridge.h"

using namespace bridge;

namespace {

v8::Local<v8::Private> attachment_key() {
  static const v8::Eternal<v8::Private> key(isolate, v8::Private::New(isolate));
  return key.Get(isolate);
}

template <typename Key> bool set(js_value object, Key key, js_value value) {
  const auto target = to_object(object, "js_set");
  const auto item = to_v8(value, "js_set");
  const auto attempt = [&]() -> v8::MaybeLocal<v8::Value> {
    if (target->Set(context, key, item).IsNothing()) {
      return {};
    }
    return item;
  };
  return may_throw(attempt, "js_set") != nullptr;
}

} // namespace

v8::Local<v8::String> bridge::name_of(const char *utf8) {
  return v8::String::NewFromUtf8(isolate, utf8,
                                 v8::NewStringType::kInternalized)
      .ToLocalChecked();
}

v8::Local<v8::Value> *bridge::to_v8_list(size_t count, const js_value values[],
                                         const char *caller) {
  for (size_t i = 0; i < count; i++) {
    to_v8(values[i], caller);
  }
  return reinterpret_cast<v8::Local<v8::Value> *>(
      const_cast<js_value *>(values));
}

js_value js_undefined(void) {
  return to_c(v8::Undefined(isolate));
}

js_value js_null(void) {
  return to_c(v8::Null(isolate));
}

js_value js_boolean(bool truth) {
  return to_c(v8::Boolean::New(isolate, truth));
}

js_value js_number(double number) {
  return to_c(v8::Number::New(isolate, number));
}

js_value js_bigint(uint64_t number) {
  return to_c(v8::BigInt::NewFromUnsigned(isolate, number));
}

js_value js_string(const char *utf8) {
  return to_c(v8::String::NewFromUtf8(isolate, utf8).ToLocalChecked());
}

js_value js_string_sized(const char *utf8, size_t size) {
  if (size > v8::String::kMaxLength) {
    return js_throw_error(JS_ERROR, "ERR_STRING_TOO_LONG",
                          "Cannot create a string longer than %#x characters",
                          v8::String::kMaxLength);
  }
  return to_c(v8::String::NewFromUtf8(isolate, utf8, v8::NewStringType::kNormal,
                                      static_cast<int>(size))
                  .ToLocalChecked());
}

js_value js_object(void) {
  return to_c(v8::Object::New(isolate));
}

js_value js_array(size_t length, const js_value items[]) {
  return to_c(v8::Array::New(isolate, to_v8_list(length, items), length));
}

js_value js_global(void) {
  return to_c(context->Global());
}

bool js_is_undefined(js_value value) {
  return to_v8(value)->IsUndefined();
}

bool js_is_null(js_value value) {
  return to_v8(value)->IsNull();
}

bool js_is_number(js_value value) {
  return to_v8(value)->IsNumber();
}

bool js_is_string(js_value value) {
  return to_v8(value)->IsString();
}

bool js_is_array(js_value value) {
  return to_v8(value)->IsArray();
}

bool js_is_function(js_value value) {
  return to_v8(value)->IsFunction();
}

bool js_is_object(js_value value) {
  return to_v8(value)->IsObject();
}

bool js_same(js_value a, js_value b) {
  return to_v8(a)->StrictEquals(to_v8(b));
}

bool js_to_bool(js_value value) {
  return to_v8(value)->BooleanValue(isolate);
}

double js_to_number(js_value value) {
  const auto number = to_v8(value);
  return number->IsNumber() ? number.As<v8::Number>()->Value() : NAN;
}

size_t js_length(js_value array) {
  const auto value = to_v8(array);
  return value->IsArray() ? value.As<v8::Array>()->Length() : 0;
}

const char *js_to_text(js_value value, size_t *size) {
  const auto string =
      js_is_string(value)
          ? to_v8(value).As<v8::String>()
          : to_v8(value)->ToDetailString(context).ToLocalChecked();
  const size_t length = string->Utf8LengthV2(isolate);
  char *text = lend_text(length + 1);
  string->WriteUtf8V2(isolate, text, length,
                      v8::String::WriteFlags::kReplaceInvalidUtf8);
  text[length] = '\0';
  if (size != nullptr) {
    *size = length;
  }
  return text;
}

char *js_to_bytes(js_value value, size_t *size) {
  if (!to_v8(value)->IsArrayBufferView()) {
    return nullptr;
  }
  const auto view = to_v8(value).As<v8::ArrayBufferView>();
  *size = view->ByteLength();
  static char nothing;
  return *size == 0
             ? &nothing
             : static_cast<char *>(view->Buffer()->Data()) + view->ByteOffset();
}

const char *js_describe(js_value value) {
  const auto subject = to_v8(value);
  std::string text;
  if (subject->IsNullOrUndefined()) {
    text = js_to_text(value, nullptr);
  } else if (subject->IsFunction()) {
    text = "function ";
    text += js_to_text(to_c(subject.As<v8::Function>()->GetName()), nullptr);
  } else if (subject->IsObject()) {
    text = "an instance of ";
    text += js_to_text(js_constructor_name(value), nullptr);
  } else {
    const std::string quote = subject->IsString() ? "'" : "";
    text = "type ";
    text += js_to_text(to_c(subject->TypeOf(isolate)), nullptr);
    text += " (" + quote + js_to_text(value, nullptr) + quote;
    text += subject->IsBigInt() ? "n)" : ")";
  }
  char *loan = lend_text(text.size() + 1);
  loan[text.copy(loan, text.size())] = '\0';
  return loan;
}

js_value js_get(js_value object, const char *name) {
  const auto target = to_object(object);
  return may_throw([&] { return target->Get(context, name_of(name)); });
}

js_value js_get_index(js_value object, size_t index) {
  const auto target = to_object(object);
  return may_throw(
      [&] { return target->Get(context, static_cast<uint32_t>(index)); });
}

bool js_set(js_value object, const char *name, js_value value) {
  return set(object, name_of(name), value);
}

bool js_set_index(js_value object, size_t index, js_value value) {
  return set(object, static_cast<uint32_t>(index), value);
}

void js_attach(js_value object, void *pointer) {
  to_object(object)
      ->SetPrivate(context, attachment_key(),
                   v8::External::New(isolate, pointer))
      .Check();
}

void *js_attached(js_value object) {
  const auto held =
      to_object(object)->GetPrivate(context, attachment_key()).ToLocalChecked();
  return held->IsExternal() ? held.As<v8::External>()->Value() : nullptr;
}
