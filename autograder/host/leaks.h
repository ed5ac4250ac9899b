// The leak check. LeakSanitizer is wrong both ways under V8, can be fooled by a
// stale word on the stack, and needs ptrace. This one looks at what the
// runtime's C allocated and nothing else, and always gives the same answer.
#pragma once

// Call after runtime_close(). Notes a leak (stop.h) if a task or a strong
// handle is left, or a block that no static variable leads to.
void leaks_check(void);
