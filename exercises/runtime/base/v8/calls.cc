// Calls in both directions: C into JavaScript, and JavaScript into C.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <dlfcn.h>

#include "bridge.h"

using namespace bridge;

namespace {

using CallInfo = v8::FunctionCallbackInfo<v8::Value>;

const CallInfo &info_of(const js_args *args) {
  return *reinterpret_cast<const CallInfo *>(args);
}

// The native has returned, so no stack trace would show it. This adds it, in
// the form that the sanitizers use.
[[noreturn]] void blame(js_native native, js_value result) {
  dprintf(2, "js.h: a native returned %s\n",
          result == nullptr
              ? "NULL without throwing anything. To return nothing, return "
                "js_undefined()"
              : "a value while an exception was pending. After a call that "
                "threw, return NULL or use js_catch()");
  auto *address = reinterpret_cast<char *>(native);
  Dl_info found;
  if (dladdr(address, &found) != 0) {
    dprintf(2, "    #0 (%s+%#tx)\n", found.dli_fname,
            address - static_cast<char *>(found.dli_fbase));
  }
  abort();
}

// region: trampoline
// V8 calls this for every js_function(); the C function rides along as data.
void call_native(const CallInfo &info) {
  const auto native =
      reinterpret_cast<js_native>(info.Data().As<v8::External>()->Value());
  const size_t loans_before = count_loans();
  js_value result = native(reinterpret_cast<const js_args *>(&info));
  recall_loans(loans_before);
  if ((result == nullptr) != has_pending_exception()) {
    blame(native, result);
  }
  if (result == nullptr) {
    pass_exception_on();
  } else {
    info.GetReturnValue().Set(to_v8(result));
  }
}
// endregion: trampoline

v8::Local<v8::Function> to_function(js_value value,
                                    const char *caller = __builtin_FUNCTION()) {
  if (!to_v8(value, caller)->IsFunction()) {
    misuse(caller, "was given a value that is not a function");
  }
  return to_v8(value).As<v8::Function>();
}

v8::Local<v8::String> to_source(js_value value,
                                const char *caller = __builtin_FUNCTION()) {
  if (!to_v8(value, caller)->IsString()) {
    misuse(caller, "was given source that is not a string");
  }
  return to_v8(value).As<v8::String>();
}

} // namespace

js_value js_function(const char *name, js_native native) {
  const auto data =
      v8::External::New(isolate, reinterpret_cast<void *>(native));
  const auto function = v8::Function::New(context, call_native, data, 0,
                                          v8::ConstructorBehavior::kThrow)
                            .ToLocalChecked();
  function->SetName(name_of(name));
  return to_c(function);
}

js_value js_functions(const js_method methods[]) {
  js_value object = js_object();
  for (const js_method *row = methods; row->name != nullptr; row++) {
    js_set(object, row->name, js_function(row->name, row->native));
  }
  return object;
}

size_t js_arg_count(const js_args *args) {
  return static_cast<size_t>(info_of(args).Length());
}

js_value js_arg(const js_args *args, size_t index) {
  return to_c(info_of(args)[static_cast<int>(index)]);
}

js_value js_this(const js_args *args) {
  return to_c(info_of(args).This());
}

js_value js_compile(js_value source, const char *filename, size_t count,
                    const char *const parameters[]) {
  std::vector<v8::Local<v8::String>> names(count);
  for (size_t i = 0; i < count; i++) {
    names[i] = name_of(parameters[i]);
  }
  v8::ScriptCompiler::Source input(to_source(source),
                                   v8::ScriptOrigin(name_of(filename)));
  return may_throw([&] {
    return v8::ScriptCompiler::CompileFunction(context, &input, count,
                                               names.data());
  });
}

js_value js_evaluate(js_value source, const char *filename) {
  v8::ScriptCompiler::Source input(to_source(source),
                                   v8::ScriptOrigin(name_of(filename)));
  return may_throw([&]() -> v8::MaybeLocal<v8::Value> {
    v8::Local<v8::Script> script;
    if (!v8::ScriptCompiler::Compile(context, &input).ToLocal(&script)) {
      return {};
    }
    return script->Run(context);
  });
}

js_value js_call(js_value function, js_value self, size_t count,
                 const js_value arguments[]) {
  const auto callee = to_function(function);
  const auto receiver = to_v8(self);
  auto *list = to_v8_list(count, arguments);
  return may_throw([&] {
    return callee->Call(isolate, context, receiver, static_cast<int>(count),
                        list);
  });
}

js_value js_construct(js_value function, size_t count,
                      const js_value arguments[]) {
  const auto callee = to_function(function);
  auto *list = to_v8_list(count, arguments);
  return may_throw([&] {
    return callee->NewInstance(context, static_cast<int>(count), list);
  });
}
