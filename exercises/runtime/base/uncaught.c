#include "uncaught.h"

void (*uncaught_handler)(js_value thrown, const char *origin);

void uncaught_raise(js_value thrown, const char *origin) {
  uncaught_handler(thrown, origin);
}

void uncaught_raise_pending(void) {
  uncaught_raise(js_catch(), "uncaughtException");
}
