// Strong handles. Each has a small block of its own, so that using or dropping
// one twice is an ordinary memory error, which a sanitizer can explain.
#include "js_engine.h"
#include "recycle.h"
#include "v8/global.h"

struct js_ref {
  struct js_handle handle;
  js_ref *next;
  js_ref **pointed_at_by;
};

static js_ref *all_refs;

js_ref *js_keep(js_value value) {
  js_ref *ref = recycle_take(sizeof *ref);
  js_handle_set(&ref->handle, value);
  ref->next = all_refs;
  ref->pointed_at_by = &all_refs;
  if (all_refs != NULL) {
    all_refs->pointed_at_by = &ref->next;
  }
  all_refs = ref;
  return ref;
}

// The copy is where a sanitizer sees that `ref` has been dropped.
js_value js_borrow(const js_ref *ref) {
  struct js_handle handle = ref->handle;
  return js_handle_get(&handle);
}

void js_drop(js_ref *ref) {
  if (ref == NULL) {
    return;
  }
  *ref->pointed_at_by = ref->next;
  if (ref->next != NULL) {
    ref->next->pointed_at_by = ref->pointed_at_by;
  }
  js_handle_clear(&ref->handle);
  recycle_give(ref, sizeof *ref);
}

const js_ref *js_any_kept(void) {
  return all_refs;
}
