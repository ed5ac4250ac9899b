// Open addressing with linear probing. The capacity is a power of two, and at
// most half of the slots are in use.
#include "int_map.h"

#include <stdlib.h>

#include "memory.h"

struct int_map_slot {
  uint64_t key;
  void *value; // NULL in a free slot.
};

// Keys are often consecutive. Four neighbours share a cache line, and the
// golden ratio scatters those groups evenly.
static size_t home_of(const struct int_map *map, uint64_t key) {
  uint64_t group = ((key >> 2) * 0x9E3779B97F4A7C15U) >>
                   (66 - __builtin_ctzll(map->capacity));
  return (group << 2) | (key & 3);
}

// The slot that holds `key`, or else the free one where it belongs.
static struct int_map_slot *find(const struct int_map *map, uint64_t key) {
  size_t index = home_of(map, key);
  while (map->slots[index].value != NULL && map->slots[index].key != key) {
    index = (index + 1) & (map->capacity - 1);
  }
  return &map->slots[index];
}

static void grow(struct int_map *map) {
  struct int_map old = *map;
  map->capacity = old.capacity == 0 ? 16 : 2 * old.capacity;
  map->slots = memory_zeroed(map->capacity * sizeof *map->slots);
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].value != NULL) {
      *find(map, old.slots[i].key) = old.slots[i];
    }
  }
  free(old.slots);
}

void *int_map_get(const struct int_map *map, uint64_t key) {
  return map->count == 0 ? NULL : find(map, key)->value;
}

void int_map_put(struct int_map *map, uint64_t key, void *value) {
  if (2 * map->count >= map->capacity) {
    grow(map);
  }
  struct int_map_slot *slot = find(map, key);
  map->count += slot->value == NULL;
  *slot = (struct int_map_slot){key, value};
}

void int_map_remove(struct int_map *map, uint64_t key) {
  struct int_map_slot *slot = map->count == 0 ? NULL : find(map, key);
  if (slot == NULL || slot->value == NULL) {
    return;
  }
  // A hole would cut later keys off from their homes, so they move up.
  size_t mask = map->capacity - 1;
  size_t hole = (size_t)(slot - map->slots);
  for (size_t i = (hole + 1) & mask; map->slots[i].value != NULL;
       i = (i + 1) & mask) {
    size_t from_home = (i - home_of(map, map->slots[i].key)) & mask;
    if (from_home >= ((i - hole) & mask)) {
      map->slots[hole] = map->slots[i];
      hole = i;
    }
  }
  map->slots[hole].value = NULL;
  map->count--;
}

void **int_map_values(const struct int_map *map) {
  void **values = (void **)memory_resize(NULL, map->count, sizeof *values);
  size_t count = 0;
  for (size_t i = 0; i < map->capacity; i++) {
    if (map->slots[i].value != NULL) {
      values[count++] = map->slots[i].value;
    }
  }
  return values;
}
