// A schedule says where time passes in a run. It names events of the program,
// never anything that the runtime's C does, so it means the same on real Node
// and on every right answer. book/manual/schedules.md has the notation.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum point_kind {
  POINT_START,          // Just before the loop's first turn.
  POINT_BEFORE_TIMER,   // Just before the nth timer is set or refreshed.
  POINT_AFTER_TIMER,    // Just after that.
  POINT_AFTER_CALLBACK, // At the end of the nth timer or immediate callback.
  POINT_KINDS,
};

struct delay {
  enum point_kind kind;
  unsigned number; // Counting from 1.
  unsigned ms;
};

enum { SCHEDULE_MOST_DELAYS = 64, SCHEDULE_TEXT_SIZE = 2048 };

struct schedule {
  struct delay delays[SCHEDULE_MOST_DELAYS];
  size_t count;
  // Whenever time has passed inside JavaScript, the next poll takes at least
  // 1 ms. That hides whether an overdue alarm was set for 0 ms or for 1.
  bool settles;
};

// Reads "default", or steps such as "start+1,before-timer2+5". Returns false if
// `text` is not a schedule.
bool schedule_parse(const char *text, struct schedule *schedule);

// The opposite.
void schedule_format(const struct schedule *schedule,
                     char text[SCHEDULE_TEXT_SIZE]);

// Writes a point's name, such as "before-timer2".
void schedule_name_point(enum point_kind kind, unsigned number, char *name,
                         size_t size);
