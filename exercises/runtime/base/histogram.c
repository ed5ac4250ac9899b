// Buckets start out 1,024 ns wide. After the first 2,048 of them, the width
// doubles every 1,024 buckets, so each is narrow beside the values in it.
#include "histogram.h"

#include <string.h>

enum { FIRST_SHIFT = 10, PER_DOUBLING = 1024 };

static uint64_t bucket_of(uint64_t ns) {
  uint64_t units = ns >> FIRST_SHIFT;
  uint64_t bucket = 0;
  for (; units / PER_DOUBLING >= 2; units /= 2) {
    bucket += PER_DOUBLING;
  }
  bucket += units;
  return bucket < HISTOGRAM_BUCKETS ? bucket : HISTOGRAM_BUCKETS - 1;
}

// The least value that falls in `bucket`.
static uint64_t start_of(uint64_t bucket) {
  uint64_t doublings = bucket < PER_DOUBLING ? 0 : bucket / PER_DOUBLING - 1;
  return (bucket - doublings * PER_DOUBLING) << (doublings + FIRST_SHIFT);
}

void histogram_record(struct histogram *histogram, uint64_t sample_ns) {
  if (histogram->count++ == 0 || sample_ns < histogram->min_ns) {
    histogram->min_ns = sample_ns;
  }
  if (sample_ns > histogram->max_ns) {
    histogram->max_ns = sample_ns;
  }
  histogram->total_ns += sample_ns;
  histogram->buckets[bucket_of(sample_ns)]++;
}

void histogram_clear(struct histogram *histogram) {
  memset(histogram, 0, sizeof *histogram);
}

uint64_t histogram_percentile(const struct histogram *histogram,
                              double percent) {
  // Node goes to the nearest rank, rather than the next one up.
  double rank = percent / 100 * (double)histogram->count + 0.5;
  uint64_t wanted = rank < 1 ? 1 : (uint64_t)rank;
  uint64_t seen = 0;
  for (uint64_t bucket = 0; bucket + 1 < HISTOGRAM_BUCKETS; bucket++) {
    seen += histogram->buckets[bucket];
    if (seen >= wanted) {
      uint64_t end_ns = start_of(bucket + 1) - 1;
      return end_ns < histogram->max_ns ? end_ns : histogram->max_ns;
    }
  }
  return histogram->max_ns;
}
