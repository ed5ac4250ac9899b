// Seeded random numbers that are the same on every machine.
#pragma once

#include <stdint.h>
#include <stdlib.h>

struct random {
  unsigned short state[3];
};

// The `index`th independent stream of `seed`.
static inline struct random random_stream(uint32_t seed, uint32_t index) {
  uint64_t mixed = (((uint64_t)seed << 32) | index) * 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ (mixed >> 29)) * 0xBF58476D1CE4E5B9U;
  return (struct random){{mixed >> 16, mixed >> 32, mixed >> 48}};
}

// From 0 to `limit` - 1. POSIX fixes the generator's formula.
static inline unsigned random_below(struct random *random, size_t limit) {
  return (unsigned)(erand48(random->state) * (double)limit);
}
