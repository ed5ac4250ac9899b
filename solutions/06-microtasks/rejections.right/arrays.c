// Notes in arrays, found by searching. The batch is a count of notes at the
// front, and a promise is marked only once it has been reported.
#include "rejections.h"

#include <stdlib.h>
#include <string.h>

#include "memory.h"

struct list {
  js_ref **pairs; // Each keeps an array: [promise, reason].
  size_t count;
};

static struct list unhandled, handled;
static size_t in_batch;

static void append(struct list *list, js_value promise, js_value reason) {
  list->pairs = (js_ref **)memory_resize((void *)list->pairs, list->count + 1,
                                         sizeof(js_ref *));
  list->pairs[list->count++] =
      js_keep(js_array(2, (js_value[]){promise, reason}));
}

static js_value take(struct list *list, size_t index) {
  js_value pair = js_borrow(list->pairs[index]);
  js_drop(list->pairs[index]);
  list->count--;
  memmove((void *)(list->pairs + index), (void *)(list->pairs + index + 1),
          (list->count - index) * sizeof(js_ref *));
  return pair;
}

static void clear(struct list *list) {
  while (list->count > 0) {
    take(list, list->count - 1);
  }
  free((void *)list->pairs);
  list->pairs = NULL;
}

void rejections_on_rejected(js_value promise, js_value reason) {
  append(&unhandled, promise, reason);
}

void rejections_on_handled(js_value promise) {
  if (js_attached(promise) != NULL) {
    append(&handled, promise, js_null());
    return;
  }
  for (size_t i = in_batch; i < unhandled.count; i++) {
    if (js_same(promise, js_get_index(js_borrow(unhandled.pairs[i]), 0))) {
      take(&unhandled, i);
      return;
    }
  }
}

enum rejections_result rejections_report(void) {
  enum rejections_result result = REJECTIONS_NONE;
  while (handled.count > 0) {
    if (!rejections_emit_handled(js_get_index(take(&handled, 0), 0))) {
      return REJECTIONS_THREW;
    }
    result = REJECTIONS_REPORTED;
  }
  for (in_batch = unhandled.count; in_batch > 0;) {
    js_value pair = take(&unhandled, 0);
    in_batch--;
    if (result != REJECTIONS_THREW) {
      js_value promise = js_get_index(pair, 0);
      js_attach(promise, &handled);
      result = rejections_emit_unhandled(promise, js_get_index(pair, 1))
                   ? REJECTIONS_REPORTED
                   : REJECTIONS_THREW;
    }
  }
  return result;
}

void rejections_close(void) {
  clear(&handled);
  clear(&unhandled);
}
