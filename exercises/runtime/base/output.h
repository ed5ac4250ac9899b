// The program's standard output and standard error. Writes are synchronous, as
// Node's are to files, terminals and (on Linux) pipes. Loop thread only.
#pragma once

#include <stddef.h>

enum output_stream { OUTPUT_STDOUT = 1, OUTPUT_STDERR = 2 };

// region: output-printf
// Writes as fprintf() does, but as part of the JavaScript program's output.
__attribute__((format(printf, 2, 3))) void
output_printf(enum output_stream stream, const char *format, ...);
// endregion: output-printf

// Writes all of `bytes`. Returns 0, or a negative errno.
int output_write(enum output_stream stream, const char *bytes, size_t size);

// From now on output goes to the trace hook alone.
void output_mute(void);
