// Exercise native: three methods of `process`, written in C. js.h has the
// rules for values and errors. Loop thread only.
#pragma once

#include "js.h"

// region: contract
// Gives `process` these functions, each under its own name. The wording of
// their errors' messages is yours.
//
// hrtime([time])
//   Returns uv_hrtime() as a new array, [seconds, nanoseconds]: two whole
//   numbers, exact however large the clock, with nanoseconds from 0 to
//   999,999,999. Given such a pair from the past, returns the time since then
//   in the same form, and leaves the pair as it was. For any other two items
//   the result is up to you. A `time` of undefined counts as none.
//   If `time` is not an array: TypeError, ERR_INVALID_ARG_TYPE.
//   If its length is not 2: RangeError, ERR_OUT_OF_RANGE.
//   If reading one of its items throws, so does hrtime.
//
// setUncaughtExceptionCaptureCallback(fn)
//   Holds on to the function `fn`; null lets go of the one that is held, if
//   there is one. Returns undefined.
//   If `fn` is anything else: TypeError, ERR_INVALID_ARG_TYPE.
//   Otherwise, if a function is held already, that one stays, and this throws
//   Error, ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET.
//
// hasUncaughtExceptionCaptureCallback()
//   Returns true if a function is held, and false if not.
void native_install(js_value process);
// endregion: contract

// region: contract-held
// Lends the function that is held, or returns NULL. Given code calls that with
// any uncaught exception, in place of the `uncaughtException` listeners.
js_value native_capture_callback(void);

// The program is over: lets go of the function, if one is held.
void native_close(void);
// endregion: contract-held
