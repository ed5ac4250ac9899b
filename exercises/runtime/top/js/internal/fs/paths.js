'use strict';
// Operations on a path, as generators of steps (internal/steps.js).

const check = require('internal/fs/arguments');
const { attempt, call, failure } = require('internal/fs/calls');
const { latestStats } = require('internal/fs/stats');
const { TICK } = require('internal/steps');
const { validateInt32 } = require('internal/validate');

const { encodeName, toMode, toOptions, toPath } = check;
const MISSING = new Set(['ENOENT', 'ENOTDIR']);

function toSmallMode(mode) {
  validateInt32(mode ?? 0, 'mode', 0, 7);
  return mode ?? 0;
}

function statWith(name) {
  return function* (path, options) {
    if (options?.throwIfNoEntry === false) {
      const errno = yield attempt(name, toPath(path));
      if (errno === 0) return latestStats(options);
      if (MISSING.has(binding('process').errorName(errno)[0])) return undefined;
      throw failure(false, errno, name, toPath(path));
    }
    yield call(name, toPath(path));
    return latestStats(options);
  };
}

function twoPaths(name, first, second) {
  return function* (a, b) {
    yield call(name, toPath(a, first), toPath(b, second));
  };
}

function nameFrom(name) {
  return function* (path, given) {
    const options = toOptions(given);
    return encodeName(yield call(name, toPath(path)), options);
  };
}

// fs.realpath() looks at one part of the path at a time. Only its `native`
// form and the promise leave the job to the system.
function* realpath(path, given) {
  const options = toOptions(given);
  const { dirname, join, resolve } = require('path');
  const partsOf = (...paths) =>
    resolve(...paths)
      .split('/')
      .filter(Boolean);
  let parts = partsOf(toPath(path instanceof Uint8Array ? path : `${path}`));
  let real = '/';
  yield TICK;
  while (parts.length > 0) {
    real = join(real, parts.shift());
    yield call('lstat', real);
    if (!latestStats().isSymbolicLink()) continue;
    yield call('stat', real); // Fails if links go round in a circle.
    parts = partsOf(dirname(real), yield call('readlink', real), ...parts);
    real = '/';
  }
  return encodeName(real, options);
}

const operations = {
  *access(path, mode) {
    yield call('access', toPath(path), toSmallMode(mode));
  },
  *chmod(path, mode) {
    yield call('chmod', toPath(path), toMode(mode));
  },
  *copyFile(source, dest, mode) {
    const paths = [toPath(source, 'src'), toPath(dest, 'dest')];
    yield call('copyfile', ...paths, toSmallMode(mode));
  },
  link: twoPaths('link', 'existingPath', 'newPath'),
  lstat: statWith('lstat'),
  *mkdtemp(prefix, given) {
    const options = toOptions(given);
    const template = `${toPath(prefix, 'prefix')}XXXXXX`;
    return encodeName(yield call('mkdtemp', template), options);
  },
  *open(path, flags, mode) {
    return yield call(
      'open',
      toPath(path),
      check.toFlags(flags),
      toMode(mode, 0o666),
    );
  },
  readlink: nameFrom('readlink'),
  realpath,
  rename: twoPaths('rename', 'oldPath', 'newPath'),
  *rmdir(path) {
    yield call('rmdir', toPath(path));
  },
  stat: statWith('stat'),
  symlink: twoPaths('symlink', 'target', 'path'),
  *unlink(path) {
    yield call('unlink', toPath(path));
  },
};

module.exports = { nativeRealpath: nameFrom('realpath'), operations };
