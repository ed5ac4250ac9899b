'use strict';
// The fs module: each operation of internal/fs/, with a callback and blocking.

const { toPath } = require('internal/fs/arguments');
const { attempt, constants } = require('internal/fs/calls');
const paths = require('internal/fs/paths');
const { Dirent, Stats } = require('internal/fs/stats');
const whole = require('internal/fs/whole');
const { defineLazy } = require('internal/lazy');
const { runLater, runNow } = require('internal/steps');
const { RESULT_NAMES, promisify } = require('internal/util/promisify');
const { validateFunction } = require('internal/validate');

const OPERATIONS = {
  ...require('internal/fs/descriptors'),
  ...require('internal/fs/folders'),
  ...paths.operations,
  ...whole.operations,
};

// These two tell a callback the count and the buffer, and return the count.
const COUNTS = { read: 'bytesRead', write: 'bytesWritten' };

function named(name, fn) {
  return Object.defineProperty(fn, 'name', { value: name });
}

function takeCallback(args) {
  while (args.length > 0 && args.at(-1) === undefined) args.pop();
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  validateFunction(callback, 'cb');
  return callback;
}

function withCallback(name, operation) {
  const count = COUNTS[name];
  return named(name, (...args) => {
    const callback = takeCallback(args);
    function succeed(result) {
      if (count) callback(null, result[count], result.buffer);
      else if (result === undefined) callback(null);
      else callback(null, result);
    }
    const fail = count ? (error) => callback(error, 0, args[1]) : callback;
    runLater(operation(...args), succeed, fail);
  });
}

function blocking(name, operation) {
  const count = COUNTS[name];
  return named(`${name}Sync`, (...args) => {
    const result = runNow(operation(...args));
    return count ? result[count] : result;
  });
}

const fs = { Dirent, Stats, constants };
for (const [name, operation] of Object.entries(OPERATIONS)) {
  fs[name] = withCallback(name, operation);
  fs[`${name}Sync`] = blocking(name, operation);
}
for (const [name, count] of Object.entries(COUNTS)) {
  Object.defineProperty(fs[name], RESULT_NAMES, { value: [count, 'buffer'] });
}
fs.readFileSync = blocking('readFile', whole.readFileInSteps);
fs.realpath.native = withCallback('realpath', paths.nativeRealpath);
fs.realpathSync.native = blocking('realpath', paths.nativeRealpath);

function throwIfFailed(error) {
  if (error) throw error;
}

const closeThen = fs.close;
fs.close = function close(fd, callback = throwIfFailed) {
  closeThen(fd, callback);
};

// Something that is not a path does not exist.
function* exists(given) {
  let path;
  try {
    path = toPath(given);
  } catch {
    return false;
  }
  return (yield attempt('access', path, constants.F_OK)) === 0;
}

fs.existsSync = blocking('exists', exists);
fs.exists = (path, callback) => {
  validateFunction(callback, 'cb');
  runLater(exists(path), callback);
};
fs.exists[promisify.custom] = (path) =>
  new Promise((resolve) => fs.exists(path, resolve));

for (const name of ['ReadStream', 'WriteStream']) {
  defineLazy(fs, name, () => require('internal/fs/streams')[name], true);
  fs[`create${name}`] = (path, options) => new fs[name](path, options);
}
defineLazy(fs, 'promises', () => require('fs/promises'), true);

module.exports = fs;
