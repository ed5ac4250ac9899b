'use strict';
// Operations on folders, as generators of steps (internal/steps.js).

const {
  encodeName,
  toMode,
  toOptions,
  toPath,
} = require('internal/fs/arguments');
const { attempt, call, failure } = require('internal/fs/calls');
const { Dirent, direntType, latestStats } = require('internal/fs/stats');
const { validateBoolean, validateObject } = require('internal/validate');

// Linux's numbers, as libuv reports them.
const ENOENT = -2;
const EEXIST = -17;
const EISDIR = -21;

function* list(folder, withTypes) {
  const found = yield call('scandir', folder);
  const entries = [];
  for (let i = 0; i < found.length; i += 2) {
    let type = found[i + 1];
    if (type === 0 && withTypes) {
      // Some file systems do not say.
      yield call('lstat', `${folder}/${found[i]}`);
      type = direntType(latestStats());
    }
    entries.push(new Dirent(found[i], type, folder));
  }
  return entries;
}

function* readdir(path, given) {
  const options = toOptions(given);
  const { recursive, withFileTypes } = options;
  const folders = [[toPath(path), '']];
  const results = [];
  for (const [folder, prefix] of folders) {
    for (const entry of yield* list(folder, recursive || withFileTypes)) {
      const name = prefix + entry.name;
      if (recursive && entry.isDirectory()) {
        folders.push([require('path').join(folder, entry.name), `${name}/`]);
      }
      entry.name = encodeName(withFileTypes ? entry.name : name, options);
      results.push(withFileTypes ? entry : entry.name);
    }
  }
  return results;
}

// Returns the first folder that it made, undefined for none, or an errno.
function* makeAll(path, mode) {
  let errno = yield attempt('mkdir', path, mode);
  let first;
  const parent = require('path').dirname(path);
  if (errno === ENOENT && parent !== path) {
    first = yield* makeAll(parent, mode);
    if (typeof first === 'number') return first;
    errno = yield attempt('mkdir', path, mode);
  }
  if (errno === 0) return first ?? path;
  if (errno !== EEXIST) return errno;
  errno = yield attempt('stat', path);
  if (errno < 0) return errno;
  return latestStats().isDirectory() ? first : EEXIST;
}

function* mkdir(given, options) {
  const { recursive = false, mode } =
    typeof options === 'object' ? (options ?? {}) : { mode: options };
  const path = toPath(given);
  validateBoolean(recursive, 'options.recursive');
  if (!recursive) {
    yield call('mkdir', path, toMode(mode, 0o777));
    return undefined;
  }
  const first = yield* makeAll(path, toMode(mode, 0o777));
  if (typeof first === 'number') throw failure(false, first, 'mkdir', path);
  return first;
}

// A link is removed, and never followed. What has gone already is no failure.
function* remove(path, isFolder) {
  try {
    for (const entry of isFolder ? yield* list(path, true) : []) {
      yield* remove(`${path}/${entry.name}`, entry.isDirectory());
    }
    yield call(isFolder ? 'rmdir' : 'unlink', path);
  } catch (error) {
    if (error.errno !== ENOENT) throw error;
  }
}

function isFolderError(path) {
  const { codedError } = require('internal/errors');
  const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
  const error = codedError(Error, 'ERR_FS_EISDIR', message);
  return Object.assign(error, { errno: -EISDIR, syscall: 'rm', path });
}

function* rm(given, options = {}) {
  const path = toPath(given);
  validateObject(options, 'options');
  const { force = false, recursive = false } = options;
  validateBoolean(force, 'options.force');
  validateBoolean(recursive, 'options.recursive');
  try {
    yield call('lstat', path);
  } catch (error) {
    if (force && error.errno === ENOENT) return;
    throw error;
  }
  const isFolder = latestStats().isDirectory();
  if (isFolder && !recursive) throw isFolderError(path);
  yield* remove(path, isFolder);
}

module.exports = { mkdir, readdir, rm };
