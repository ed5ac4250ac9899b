// A hash table from numbers to pointers.
#pragma once

#include <stddef.h>
#include <stdint.h>

// All zeroes is an empty map. It owns its table, but not the values.
struct int_map {
  struct int_map_slot *slots;
  size_t capacity;
  size_t count;
};

// region: int-map
// The value stored under `key`, or NULL.
void *int_map_get(const struct int_map *map, uint64_t key);

// Stores `value`, which is not NULL, under `key`.
void int_map_put(struct int_map *map, uint64_t key, void *value);

// Forgets `key`, if it is there.
void int_map_remove(struct int_map *map, uint64_t key);
// endregion: int-map

// Returns a new array of the map's `count` values, for the caller to free().
void **int_map_values(const struct int_map *map);
