// Strings as bytes, and values as copies.
#include <algorithm>
#include <cstring>
#include <vector>

#include "bridge.h"

extern "C" {
#include "../js_data.h"
}

using namespace bridge;

namespace {

v8::Local<v8::String> to_string(js_value value,
                                const char *caller = __builtin_FUNCTION()) {
  if (!to_v8(value, caller)->IsString()) {
    misuse(caller, "was given a value that is not a string");
  }
  return to_v8(value).As<v8::String>();
}

// A Buffer may start at an odd address, where V8 must not look for 16-bit
// units. So UTF-16 goes through a copy, in both directions.
size_t encode_utf16(v8::Local<v8::String> string, char *bytes, size_t room) {
  std::vector<uint16_t> units(std::min<size_t>(string->Length(), room / 2));
  if (!units.empty()) {
    string->WriteV2(isolate, 0, units.size(), units.data());
    memcpy(bytes, units.data(), units.size() * 2);
  }
  return units.size() * 2;
}

js_value decode_utf16(const char *bytes, int length) {
  std::vector<uint16_t> units(length);
  memcpy(units.data(), bytes, units.size() * 2);
  return to_c(v8::String::NewFromTwoByte(isolate, units.data(),
                                         v8::NewStringType::kNormal, length)
                  .ToLocalChecked());
}

v8::MaybeLocal<v8::Value> copy_of(v8::Local<v8::Value> value) {
  v8::ValueSerializer writer(isolate);
  writer.WriteHeader();
  if (writer.WriteValue(context, value).IsNothing()) {
    return {};
  }
  const auto [bytes, size] = writer.Release();
  v8::ValueDeserializer reader(isolate, bytes, size);
  v8::MaybeLocal<v8::Value> copy;
  if (reader.ReadHeader(context).IsJust()) {
    copy = reader.ReadValue(context);
  }
  free(bytes);
  return copy;
}

} // namespace

size_t js_utf8_size(js_value string) {
  return to_string(string)->Utf8LengthV2(isolate);
}

size_t js_encode(js_value string, js_encoding encoding, char *bytes,
                 size_t room) {
  const auto text = to_string(string);
  if (encoding == JS_UTF8) {
    return text->WriteUtf8V2(isolate, bytes, room,
                             v8::String::WriteFlags::kReplaceInvalidUtf8);
  }
  if (encoding == JS_UTF16) {
    return encode_utf16(text, bytes, room);
  }
  const size_t size = std::min<size_t>(text->Length(), room);
  text->WriteOneByteV2(isolate, 0, size, reinterpret_cast<uint8_t *>(bytes));
  return size;
}

js_value js_decode(const char *bytes, size_t size, js_encoding encoding) {
  const size_t length = encoding == JS_UTF16 ? size / 2 : size;
  // js_string_sized() also has the error for a string that is too long.
  if (encoding == JS_UTF8 || length == 0 || length > v8::String::kMaxLength) {
    return js_string_sized(bytes, length);
  }
  if (encoding == JS_UTF16) {
    return decode_utf16(bytes, static_cast<int>(length));
  }
  return to_c(v8::String::NewFromOneByte(
                  isolate, reinterpret_cast<const uint8_t *>(bytes),
                  v8::NewStringType::kNormal, static_cast<int>(length))
                  .ToLocalChecked());
}

js_value js_clone(js_value value) {
  return may_throw([&] { return copy_of(to_v8(value)); });
}
