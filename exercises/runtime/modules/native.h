// Exercise native: three methods of `process`, written in C. js.h has the
// rules for values and errors. Loop thread only.
#pragma once

#include "js.h"

// region: contract
// Gives `process` these functions, each under its own name.
//
// hrtime([time])
//   Returns uv_hrtime() as [seconds, nanoseconds], two whole numbers with
//   nanoseconds from 0 to 999,999,999. Given such a pair, returns the time
//   since then in the same form. A `time` of undefined counts as none.
//   If `time` is not an array: TypeError, ERR_INVALID_ARG_TYPE.
//   If its length is not 2: RangeError, ERR_OUT_OF_RANGE.
//   If reading one of its items throws, so does hrtime.
//
// setUncaughtExceptionCaptureCallback(fn)
//   Holds on to the function `fn`; null lets it go again. Returns undefined.
//   If `fn` is anything else: TypeError, ERR_INVALID_ARG_TYPE.
//   Otherwise, if a function is held already, that one stays, and this throws
//   Error, ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET.
//
// hasUncaughtExceptionCaptureCallback()
//   Returns true if a function is held, and false if not.
//
// The wording of the errors' messages is yours.
void native_install(js_value process);

// The function that is held, or NULL. Given code calls it with any uncaught
// exception, in place of the `uncaughtException` listeners.
js_value native_capture_callback(void);

// The program is over: lets go of the function, if one is held.
void native_close(void);
// endregion: contract
