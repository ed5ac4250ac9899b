// Watches one graded run: copies the program's output to the channel, labelled
// with where in the loop it was written, and ends a run that gets nowhere.
#pragma once

#include <stdbool.h>

void probe_start(bool wants_events);
