'use strict';
// The "exports" and "imports" maps of a package.json. `how` is 'require' or
// 'import'. A result is an absolute path, which may not exist; or, from
// "imports" only, the name of another package.

const { fail, failPackage } = require('internal/modules/files');
const natives = binding('modules');

const ALWAYS_TRUE = ['default', 'node', 'node-addons', 'module-sync'];
const BAD_TARGET = 'ERR_INVALID_PACKAGE_TARGET';

// Could this path lead out of its package?
function escapes(path) {
  return decodeURIComponent(path)
    .split(/[/\\]/)
    .some((name) => /^(\.\.?|node_modules)$/i.test(name));
}

function failTarget(target, { field, key, owner }) {
  const shown = JSON.stringify(target);
  fail(
    BAD_TARGET,
    `Invalid "${field}" target ${shown} defined for '${key}' in the package ` +
      `config ${owner.path}; targets must start with "./" and stay inside it`,
  );
}

function followText(target, match) {
  const { field, key, owner, star } = match;
  const filled = star === undefined ? target : target.split('*').join(star);
  if (field === 'imports' && !/^(\.{0,2}\/|[a-z][\w+.-]*:)/i.test(target)) {
    return filled;
  }
  if (!target.startsWith('./') || escapes(target.slice(2))) {
    failTarget(target, match);
  }
  if (star !== undefined && (escapes(star) || /%2f|%5c/i.test(star))) {
    const message = `'${star}' is not a valid match in pattern "${key}" of ${owner.path}`;
    fail('ERR_INVALID_MODULE_SPECIFIER', message, TypeError);
  }
  const path = natives.join(owner.folder, decodeURIComponent(filled));
  return filled.endsWith('/') ? `${path}/` : path;
}

// The first entry that is valid wins, whether or not its file exists.
function followList(targets, match) {
  let last = targets.length === 0 ? null : undefined;
  for (const target of targets) {
    try {
      const found = follow(target, match);
      if (found) return found;
      if (found === null) last = null;
    } catch (error) {
      if (error.code !== BAD_TARGET) throw error;
      last = error;
    }
  }
  if (last) throw last;
  return last;
}

// Returns null if the map forbids it, and undefined if no condition holds.
function follow(target, match) {
  if (target === null) return null;
  if (typeof target === 'string') return followText(target, match);
  if (Array.isArray(target)) return followList(target, match);
  if (typeof target !== 'object') failTarget(target, match);
  for (const [condition, inner] of Object.entries(target)) {
    if (/^(0|[1-9]\d*)$/.test(condition)) {
      failPackage(match.owner.path, 'A condition cannot be a number');
    }
    if (condition === match.how || ALWAYS_TRUE.includes(condition)) {
      const found = follow(inner, match);
      if (found !== undefined) return found;
    }
  }
  return undefined;
}

// An exact key wins; then the pattern with the most before its star.
function bestMatch(map, wanted) {
  if (Object.hasOwn(map, wanted) && !/\*|\/$/.test(wanted)) {
    return { key: wanted };
  }
  const matches = Object.keys(map).flatMap((key) => {
    const [head, tail, extra] = key.split('*');
    if (tail === undefined || extra !== undefined) return [];
    const fits = wanted.startsWith(head) && wanted.endsWith(tail);
    if (!fits || wanted.length < key.length) return [];
    const star = wanted.slice(head.length, wanted.length - tail.length);
    return [{ key, head, star }];
  });
  return matches.sort(
    (a, b) => b.head.length - a.head.length || b.key.length - a.key.length,
  )[0];
}

function lookUp(map, wanted, context) {
  const match = bestMatch(map, wanted);
  return match && follow(map[match.key], { ...match, ...context });
}

// "exports" may leave out the key when "." is the only one.
function exportsMap({ exports, path }) {
  if (typeof exports === 'string') return { '.': exports };
  const keys = Object.keys(exports);
  const subpaths = keys.filter((key) => key.startsWith('.'));
  if (subpaths.length === keys.length) return exports;
  if (subpaths.length === 0) return { '.': exports };
  return failPackage(path, '"exports" cannot mix subpaths with conditions');
}

function followExports(owner, subpath, how) {
  const context = { field: 'exports', owner, how };
  return (
    lookUp(exportsMap(owner), subpath, context) ??
    fail(
      'ERR_PACKAGE_PATH_NOT_EXPORTED',
      subpath === '.'
        ? `No "exports" main defined in ${owner.path}`
        : `Package subpath '${subpath}' is not defined by "exports" in ${owner.path}`,
    )
  );
}

function followImports(owner, name, how) {
  if (name === '#' || name.endsWith('/')) {
    const message = `Invalid module "${name}" is not a valid name for "imports"`;
    fail('ERR_INVALID_MODULE_SPECIFIER', message, TypeError);
  }
  return (
    lookUp(owner?.imports ?? {}, name, { field: 'imports', owner, how }) ??
    fail(
      'ERR_PACKAGE_IMPORT_NOT_DEFINED',
      `Package import specifier "${name}" is not defined in ` +
        (owner?.path ?? 'any package.json'),
      TypeError,
    )
  );
}

module.exports = { followExports, followImports };
