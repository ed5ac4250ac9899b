// Starting V8, and the state that lasts as long as it does.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <string>
#include <vector>

#include <libplatform/libplatform.h>

#include "bridge.h"

namespace bridge {
OwnIsolate isolate;
v8::Local<v8::Context> context;
} // namespace bridge

using namespace bridge;

namespace {

v8::Platform *platform;
js_hooks hooks;

// Each loan is an aligned_alloc() of its own, which a sanitizer always watches.
struct Free {
  void operator()(char *text) const {
    free(text);
  }
};
std::vector<std::unique_ptr<char, Free>> loans;

struct Scope {
  v8::HandleScope handles{isolate};
  size_t loans_before = count_loans();
};
static_assert(sizeof(Scope) <= sizeof(js_scope));

void on_message(v8::Local<v8::Message> message, v8::Local<v8::Value> thrown) {
  js_scope scope;
  js_scope_open(&scope);
  note_origin(thrown, message);
  if (hooks.on_throw != nullptr) {
    hooks.on_throw(to_c(thrown));
  }
  js_scope_close(&scope);
}

void on_promise_event(v8::PromiseRejectMessage event) {
  js_scope scope;
  js_scope_open(&scope);
  js_value promise = to_c(event.GetPromise());
  if (event.GetEvent() == v8::kPromiseRejectWithNoHandler) {
    hooks.on_rejected(promise, to_c(event.GetValue()));
  } else if (event.GetEvent() == v8::kPromiseHandlerAddedAfterReject) {
    hooks.on_handled(promise);
  }
  js_scope_close(&scope);
}

v8::MaybeLocal<v8::Value> on_stack_read(v8::Local<v8::Context> where,
                                        v8::Local<v8::Value> error,
                                        v8::Local<v8::Array> frames) {
  js_value stack = hooks.format_stack(to_c(error), to_c(frames));
  if (stack == nullptr) {
    pass_exception_on();
    return {};
  }
  return to_v8(stack);
}

v8::Platform *new_platform(bool helper_threads) {
  if (helper_threads) {
    return v8::platform::NewDefaultPlatform().release();
  }
  v8::V8::SetFlagsFromString("--single-threaded");
  return v8::platform::NewSingleThreadedDefaultPlatform().release();
}

} // namespace

void bridge::misuse(const char *function, const char *complaint) {
  dprintf(2, "js.h: %s() %s\n", function, complaint);
  abort();
}

char *bridge::lend_text(size_t size) {
  loans.emplace_back(static_cast<char *>(aligned_alloc(1, size)));
  if (!loans.back()) {
    misuse("js_to_text", "ran out of memory");
  }
  return loans.back().get();
}

size_t bridge::count_loans() {
  return loans.size();
}

void bridge::recall_loans(size_t keep) {
  loans.resize(keep);
}

bool js_set_flag(const char *flag) {
  std::string copy = flag;
  char *argv[] = {copy.data(), copy.data(), nullptr};
  int argc = 2;
  v8::V8::SetFlagsFromCommandLine(&argc, argv, true);
  return argc == 1; // V8 removes the flags that it knows.
}

// region: js-start
void js_start(bool helper_threads) {
  platform = new_platform(helper_threads);
  v8::V8::InitializePlatform(platform);
  v8::V8::Initialize();

  v8::Isolate::CreateParams params;
  params.array_buffer_allocator =
      v8::ArrayBuffer::Allocator::NewDefaultAllocator();
  isolate = v8::Isolate::New(params);
  isolate->Enter();
  isolate->SetMicrotasksPolicy(v8::MicrotasksPolicy::kExplicit);
  isolate->AddMessageListener(on_message);

  static js_scope outermost; // Never closed: the context lives in it.
  js_scope_open(&outermost);
  context = v8::Context::New(isolate);
  context->Enter();
}
// endregion: js-start

const char *js_version(void) {
  return v8::V8::GetVersion();
}

void js_scope_open(js_scope *scope) {
  new (scope->storage) Scope;
}

void js_scope_close(js_scope *scope) {
  auto *open = reinterpret_cast<Scope *>(scope->storage);
  recall_loans(open->loans_before);
  open->~Scope();
}

using Global = v8::Global<v8::Value>;
static_assert(sizeof(Global) == sizeof(js_handle));

void js_handle_set(js_handle *handle, js_value value) {
  new (handle) Global(isolate, to_v8(value, "js_keep"));
}

js_value js_handle_get(const js_handle *handle) {
  return to_c(reinterpret_cast<const Global *>(handle)->Get(isolate));
}

void js_handle_clear(js_handle *handle) {
  check_thread();
  reinterpret_cast<Global *>(handle)->Reset();
}

js_value js_pin(js_value value) {
  // A global handle points to a slot, just as a local one does.
  js_handle handle{};
  js_handle_set(&handle, value);
  return std::bit_cast<js_value>(handle);
}

void js_enqueue_microtask(js_value function) {
  isolate->EnqueueMicrotask(to_v8(function).As<v8::Function>());
}

void js_run_microtasks(void) {
  isolate->PerformMicrotaskCheckpoint();
}

void js_run_chores(void) {
  while (v8::platform::PumpMessageLoop(platform, isolate)) {
  }
}

void js_collect_garbage(void) {
  isolate->LowMemoryNotification();
}

struct js_heap_size js_heap_size(void) {
  v8::HeapStatistics heap;
  isolate->GetHeapStatistics(&heap);
  return {heap.total_heap_size(), heap.used_heap_size(),
          heap.external_memory()};
}

void js_forget_time_zone(void) {
  tzset();
  isolate->DateTimeConfigurationChangeNotification(
      v8::Isolate::TimeZoneDetection::kRedetect);
}

void js_set_hooks(const js_hooks *new_hooks) {
  hooks = *new_hooks;
  isolate->SetPromiseRejectCallback(on_promise_event);
  isolate->SetPrepareStackTraceCallback(on_stack_read);
}
