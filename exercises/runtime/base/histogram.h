// A summary of any number of durations, in a fixed amount of memory. All of
// them are in nanoseconds.
#pragma once

#include <stdint.h>

enum { HISTOGRAM_BUCKETS = 32 * 1024 };

// A zeroed one is empty.
struct histogram {
  uint64_t count;
  uint64_t min_ns; // 0 while it is empty.
  uint64_t max_ns;
  uint64_t total_ns;
  uint64_t buckets[HISTOGRAM_BUCKETS];
};

// region: record
// Adds one sample.
void histogram_record(struct histogram *histogram, uint64_t sample_ns);

// Forgets every sample.
void histogram_clear(struct histogram *histogram);
// endregion: record

// The duration that `percent` of the samples do not exceed, to within a
// microsecond or one part in a thousand. 0 if there are none.
uint64_t histogram_percentile(const struct histogram *histogram,
                              double percent);
