// Compiling the runtime's JavaScript costs more than most runs do, so the host
// does it once, before it forks. Each run notes the files that it had to
// compile, and the next finds them ready. No program can tell the difference.
#pragma once

// After runtime_boot(). Loads what nearly every program needs.
void warm_start(void);

// Before each fork. Compiles what the runs so far have asked for.
void warm_catch_up(void);
