// Strong handles. Each has a small block of its own, so that using or dropping
// one twice is an ordinary memory error, which a sanitizer can explain.
#include <stdlib.h>

#include "js_engine.h"
#include "memory.h"
#include "v8/global.h"

struct js_ref {
  struct js_global global;
  js_ref *next;
  js_ref **pointed_at_by;
};

static js_ref *all_refs;

js_ref *js_keep(js_value value) {
  js_ref *ref = memory_zeroed(sizeof *ref);
  js_global_set(&ref->global, value);
  ref->next = all_refs;
  ref->pointed_at_by = &all_refs;
  if (all_refs != NULL) {
    all_refs->pointed_at_by = &ref->next;
  }
  all_refs = ref;
  return ref;
}

js_value js_borrow(const js_ref *ref) { return js_global_get(ref->global); }

void js_drop(js_ref *ref) {
  if (ref == NULL) {
    return;
  }
  *ref->pointed_at_by = ref->next;
  if (ref->next != NULL) {
    ref->next->pointed_at_by = ref->pointed_at_by;
  }
  js_global_clear(ref->global);
  free(ref);
}

const js_ref *js_any_kept(void) { return all_refs; }
