#include "trace.h"

void (*trace_hook)(const struct trace_event *event);
