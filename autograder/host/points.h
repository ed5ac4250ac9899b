// Runs sim/points.js in mininode, so that the program's events reach the
// simulation.
#pragma once

// After runtime_boot(), with the checkout as the working folder.
void points_watch(void);

// After runtime_open().
void points_watch_process(void);

// Loads and compiles, once and before any fork, what most programs will use.
void points_warm_up(void);
