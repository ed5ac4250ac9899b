// Runs sim/points.js in mininode, so that the program's events reach the
// simulation.
#pragma once

#include "js.h"

// After runtime_boot(), with the checkout as the working folder.
void points_watch(void);

// After runtime_open().
void points_watch_process(void);

// For a trace: `on_call` is given the name of each *Sync function as it is
// called, such as "fs.statSync".
void points_watch_sync_calls(js_native on_call);
