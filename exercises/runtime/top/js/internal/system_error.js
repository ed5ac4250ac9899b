'use strict';
// Errors that stand for a failed system call.

// The [code, description] of a negative errno.
const { errorName } = binding('process');

// "ENOENT: no such file or directory, rename 'a' -> 'b'". Either path may be
// left out.
function systemError(errno, syscall, path, dest) {
  const [code, description] = errorName(errno);
  let message = `${code}: ${description}, ${syscall}`;
  const details = { errno, code, syscall };
  if (path !== undefined) {
    message += ` '${path}'`;
    details.path = path;
  }
  if (dest !== undefined) {
    message += ` -> '${dest}'`;
    details.dest = dest;
  }
  return Object.assign(new Error(message), details);
}

// Returns make()'s error with no frames in its stack. When a request fails,
// none of the program is on the stack, and the runtime's frames are just noise.
function withoutFrames(make) {
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, 'stackTraceLimit', 0);
  const error = make();
  Reflect.set(Error, 'stackTraceLimit', limit);
  return error;
}

module.exports = { errorName, systemError, withoutFrames };
