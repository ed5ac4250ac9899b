// The monitors that JavaScript has made. Each lasts until the program ends.
#include "lag.h"

#include <stdlib.h>

#include "int_map.h"
#include "memory.h"

static struct int_map entries;
static uint64_t last_id;

uint64_t lag_register(uint64_t resolution_ms) {
  struct lag_entry *entry = memory_zeroed(sizeof *entry);
  entry->lag = lag_new(uv_default_loop(), resolution_ms, &entry->samples);
  int_map_put(&entries, ++last_id, entry);
  return last_id;
}

struct lag_entry *lag_find(uint64_t id) {
  return int_map_get(&entries, id);
}

void lag_close(void) {
  for (; last_id > 0; last_id--) {
    struct lag_entry *entry = lag_find(last_id);
    int_map_remove(&entries, last_id);
    lag_free(entry->lag);
    free(entry);
  }
}
