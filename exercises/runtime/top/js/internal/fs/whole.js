'use strict';
// Operations on all of a file, as generators of steps (internal/steps.js).
// Each takes a path, or a descriptor that it leaves open.

const { Buffer } = require('buffer');
const check = require('internal/fs/arguments');
const { WholeFile, attempt, call, tooLarge } = require('internal/fs/calls');
const { ftruncate } = require('internal/fs/descriptors');
const { latestStats } = require('internal/fs/stats');
const { TICK } = require('internal/steps');

// As in modules/read_file.h.
const CHUNK = 512 * 1024;
const UNKNOWN_CHUNK = 64 * 1024;
const MOST = 2 ** 31 - 1;

function checkSignal(signal) {
  if (!signal?.aborted) return;
  const { AbortError } = require('internal/errors');
  throw new AbortError(undefined, { cause: signal.reason });
}

// Runs the steps of use(fd) while the file is open.
function* withFile(file, flag, { mode, signal }, use) {
  if (Number.isInteger(file)) {
    yield TICK;
    return yield* use(check.toDescriptor(file));
  }
  const args = [
    check.toPath(file),
    check.toFlags(flag),
    check.toMode(mode, 0o666),
  ];
  if (signal?.aborted) yield TICK;
  checkSignal(signal);
  const fd = yield call('open', ...args);
  let result;
  try {
    result = yield* use(fd);
  } catch (error) {
    yield attempt('close', fd);
    throw error;
  }
  yield call('close', fd);
  return result;
}

function* readAll(fd, signal) {
  yield call('fstat', fd);
  const stats = latestStats();
  const size = stats.isFile() ? stats.size : 0;
  if (size > MOST) throw tooLarge(size);
  let bytes = Buffer.allocUnsafe(size || UNKNOWN_CHUNK);
  let used = 0;
  let count;
  do {
    checkSignal(signal);
    if (used === bytes.length) bytes = Buffer.concat([bytes], 2 * used);
    count = yield call(
      'read',
      fd,
      bytes,
      used,
      size ? CHUNK : UNKNOWN_CHUNK,
      -1,
    );
    used += count;
    if (used > MOST) throw tooLarge(used);
  } while (count > 0 && used !== size);
  return used === bytes.length ? bytes : Buffer.from(bytes.subarray(0, used));
}

function decode(bytes, { encoding }) {
  return encoding ? bytes.toString(encoding) : bytes;
}

// For what the exercise `read_file` leaves out: blocking, a descriptor that is
// open already, and a signal.
function* readFileInSteps(file, given) {
  const options = check.toOptions(given);
  const use = (fd) => readAll(fd, options.signal);
  return decode(yield* withFile(file, options.flag, options, use), options);
}

function* readFile(file, given) {
  const options = check.toOptions(given);
  if (Number.isInteger(file) || options.signal) {
    return yield* readFileInSteps(file, options);
  }
  const flags = check.toFlags(options.flag, 'options.flag');
  const memory = yield new WholeFile(check.toPath(file), flags);
  return decode(Buffer.from(memory), options);
}

function* writeAll(fd, bytes, { signal, flush }) {
  let used = 0;
  do {
    checkSignal(signal);
    used += yield call('write', fd, bytes, used, MOST, -1);
  } while (used < bytes.byteLength);
  if (flush) yield call('fsync', fd);
}

function writer(usualFlag) {
  return function* (file, data, given) {
    const options = check.toOptions(given);
    const bytes = check.toBytes(data, options.encoding, 'data');
    const use = (fd) => writeAll(fd, bytes, options);
    yield* withFile(file, options.flag || usualFlag, options, use);
  };
}

function* truncate(path, length = 0) {
  require('internal/validate').validateInteger(length, 'len');
  yield* withFile(check.toPath(path), 'r+', {}, (fd) => ftruncate(fd, length));
}

module.exports = {
  operations: {
    appendFile: writer('a'),
    readFile,
    truncate,
    writeFile: writer('w'),
  },
  readFileInSteps,
};
