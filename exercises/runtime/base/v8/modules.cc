// ES modules. A v8::Module is not a value, so C and JavaScript hold numbers.
#include <string>
#include <unordered_map>
#include <vector>

#include "bridge.h"

extern "C" {
#include "../js_module.h"
}

using namespace bridge;

namespace {

using Module = v8::Local<v8::Module>;

js_value (*ask_host)(const char *, size_t, const js_value[]);

// Never destroyed: the isolate may be gone by the time that statics are.
struct Modules {
  std::vector<v8::Global<v8::Module>> by_id;
  std::unordered_multimap<int, int> ids_by_hash;
};
Modules &modules() {
  static auto *const all = new Modules;
  return *all;
}

Module module_of(int id) {
  return modules().by_id.at(static_cast<size_t>(id)).Get(isolate);
}

js_value add(Module module) {
  const int id = static_cast<int>(modules().by_id.size());
  modules().by_id.emplace_back(isolate, module);
  modules().ids_by_hash.emplace(module->GetIdentityHash(), id);
  return js_number(id);
}

js_value id_of(Module module) {
  auto row = modules().ids_by_hash.equal_range(module->GetIdentityHash()).first;
  while (module_of(row->second) != module) {
    ++row;
  }
  return js_number(row->second);
}

// Returns NULL with the exception thrown into V8, which is who asked.
js_value ask(const char *question, std::initializer_list<js_value> arguments) {
  js_value answer = ask_host(question, arguments.size(), arguments.begin());
  if (answer == nullptr) {
    pass_exception_on();
  }
  return answer;
}

// The `type` in `with { type: 'json' }`. Each attribute takes `stride` slots.
js_value type_in(v8::Local<v8::FixedArray> attributes, int stride) {
  for (int i = 0; i < attributes->Length(); i += stride) {
    const auto key = attributes->Get(context, i).As<v8::Value>();
    if (key->StrictEquals(name_of("type"))) {
      return to_c(attributes->Get(context, i + 1).As<v8::Value>());
    }
  }
  return js_undefined();
}

v8::MaybeLocal<v8::Module> on_link(v8::Local<v8::Context> where,
                                   v8::Local<v8::String> specifier,
                                   v8::Local<v8::FixedArray> attributes,
                                   Module referrer) {
  js_value id = ask("importedId", {id_of(referrer), to_c(specifier)});
  if (id == nullptr) {
    return {};
  }
  return module_of(static_cast<int>(js_to_number(id)));
}

v8::MaybeLocal<v8::Value> on_evaluate(v8::Local<v8::Context> where,
                                      Module module) {
  js_value values = ask("exportedBy", {id_of(module)});
  v8::Local<v8::Promise::Resolver> done;
  if (values == nullptr || !v8::Promise::Resolver::New(where).ToLocal(&done)) {
    return {};
  }
  for (size_t i = 0; i < js_length(values); i++) {
    const auto name = to_v8(js_get_index(js_get_index(values, i), 0));
    const auto value = to_v8(js_get_index(js_get_index(values, i), 1));
    module->SetSyntheticModuleExport(isolate, name.As<v8::String>(), value)
        .Check();
  }
  done->Resolve(where, v8::Undefined(isolate)).Check();
  return done->GetPromise();
}

void on_meta(v8::Local<v8::Context> where, Module module,
             v8::Local<v8::Object> meta) {
  ask("fillMeta", {id_of(module), to_c(meta)});
}

v8::MaybeLocal<v8::Promise> on_import(v8::Local<v8::Context> where,
                                      v8::Local<v8::Data> options,
                                      v8::Local<v8::Value> referrer,
                                      v8::Local<v8::String> specifier,
                                      v8::Local<v8::FixedArray> attributes) {
  js_value promise = ask(
      "importLater", {to_c(specifier), to_c(referrer), type_in(attributes, 2)});
  if (promise == nullptr) {
    return {};
  }
  return to_v8(promise).As<v8::Promise>();
}

} // namespace

void js_module_set_host(js_value (*ask)(const char *, size_t,
                                        const js_value[])) {
  ask_host = ask;
  isolate->SetHostImportModuleDynamicallyCallback(on_import);
  isolate->SetHostInitializeImportMetaObjectCallback(on_meta);
}

js_value js_module_compile(js_value source, js_value url) {
  const bool is_module = true;
  v8::ScriptCompiler::Source input(to_v8(source).As<v8::String>(),
                                   v8::ScriptOrigin(to_v8(url), 0, 0, false, -1,
                                                    {}, false, false,
                                                    is_module));
  return may_throw([&]() -> v8::MaybeLocal<v8::Value> {
    Module module;
    if (!v8::ScriptCompiler::CompileModule(isolate, &input).ToLocal(&module)) {
      return {};
    }
    return to_v8(add(module));
  });
}

js_value js_module_synthetic(js_value names, js_value url) {
  std::vector<v8::Local<v8::String>> list(js_length(names));
  for (size_t i = 0; i < list.size(); i++) {
    list[i] = to_v8(js_get_index(names, i)).As<v8::String>();
  }
  return add(v8::Module::CreateSyntheticModule(
      isolate, to_v8(url).As<v8::String>(), {list.data(), list.size()},
      on_evaluate));
}

js_value js_module_imports(int id) {
  const auto requests = module_of(id)->GetModuleRequests();
  std::vector<js_value> rows;
  for (int i = 0; i < requests->Length(); i++) {
    const auto request = requests->Get(context, i).As<v8::ModuleRequest>();
    const js_value row[] = {to_c(request->GetSpecifier()),
                            type_in(request->GetImportAttributes(), 3)};
    rows.push_back(js_array(2, row));
  }
  return js_array(rows.size(), rows.data());
}

js_value js_module_link(int id) {
  return may_throw([&]() -> v8::MaybeLocal<v8::Value> {
    if (module_of(id)->InstantiateModule(context, on_link).IsNothing()) {
      return {};
    }
    return v8::Undefined(isolate);
  });
}

js_value js_module_evaluate(int id) {
  return may_throw([&] { return module_of(id)->Evaluate(context); });
}

js_value js_module_namespace(int id) {
  return to_c(module_of(id)->GetModuleNamespace());
}

bool js_module_is_async(int id) {
  return module_of(id)->IsGraphAsync();
}

bool js_module_is_running(int id) {
  return module_of(id)->GetStatus() == v8::Module::kEvaluating;
}

js_value js_module_rethrow(int id) {
  const Module module = module_of(id);
  return module->GetStatus() == v8::Module::kErrored
             ? js_throw(to_c(module->GetException()))
             : js_undefined();
}

js_value js_module_stalled_at(int id) {
  auto stalled = module_of(id)->GetStalledTopLevelAwaitMessages(isolate).second;
  if (stalled.empty()) {
    return js_undefined();
  }
  const std::string url =
      js_to_text(to_c(stalled[0]->GetScriptResourceName()), nullptr);
  const int line = stalled[0]->GetLineNumber(context).FromMaybe(0);
  return js_string((url + ":" + std::to_string(line)).c_str());
}
