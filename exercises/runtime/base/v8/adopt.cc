// Blocks from malloc() that have become the memory of ArrayBuffers.
#include <mutex>

#include "bridge.h"

extern "C" {
#include "../js_data.h"
#include "../memory.h"
}

using namespace bridge;

namespace {

// A leak checker cannot see into V8's heap. This ring is how it can tell that
// an adopted block still has an owner.
struct Adopted {
  Adopted *next;
  Adopted *prev;
  void *block;
};
Adopted ring = {&ring, &ring, nullptr};
std::mutex ring_lock; // V8 may release a block on one of its own threads.

void release(void *block, size_t size, void *context) {
  auto *entry = static_cast<Adopted *>(context);
  const std::scoped_lock guard(ring_lock);
  entry->prev->next = entry->next;
  entry->next->prev = entry->prev;
  free(entry);
  free(block);
}

Adopted *record(void *block) {
  auto *entry = static_cast<Adopted *>(memory_zeroed(sizeof(Adopted)));
  const std::scoped_lock guard(ring_lock);
  *entry = {ring.next, &ring, block};
  ring.next->prev = entry;
  ring.next = entry;
  return entry;
}

} // namespace

js_value js_adopt(char *block, size_t size) {
  // V8 counts only `size` bytes towards its next collection, so spare room is
  // given back.
  void *trimmed = memory_resize(block, size == 0 ? 1 : size, 1);
  return to_c(v8::ArrayBuffer::New(
      isolate, v8::ArrayBuffer::NewBackingStore(trimmed, size, release,
                                                record(trimmed))));
}
