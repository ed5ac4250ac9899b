'use strict';
// The path module, for POSIX paths. It works on text and never reads the disk.

const { validateObject, validateString } = require('internal/validate');

// The names along a path, with each "." and ".." worked out. Only a relative
// path can climb above its start.
function namesIn(path) {
  const names = [];
  for (const name of path.split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (path[0] !== '/') names.push(name);
  }
  return names;
}

// Where the last name starts and ends, ignoring slashes after it.
function lastName(path) {
  validateString(path, 'path');
  let end = path.length;
  while (end > 0 && path[end - 1] === '/') end--;
  const start = end === 0 ? 0 : path.lastIndexOf('/', end - 1) + 1;
  return { start, end };
}

function isAbsolute(path) {
  validateString(path, 'path');
  return path[0] === '/';
}

function normalize(path) {
  const root = isAbsolute(path) ? '/' : '';
  const body = root + namesIn(path).join('/') || '.';
  return path.endsWith('/') && body !== '/' ? `${body}/` : body;
}

function join(...paths) {
  for (const path of paths) validateString(path, 'path');
  return normalize(paths.filter((path) => path !== '').join('/'));
}

function resolve(...paths) {
  let whole = '';
  for (let i = paths.length - 1; i >= 0 && whole[0] !== '/'; i--) {
    validateString(paths[i], `paths[${i}]`);
    if (paths[i] !== '') whole = `${paths[i]}/${whole}`;
  }
  if (whole[0] !== '/') whole = `${process.cwd()}/${whole}`;
  return `/${namesIn(whole).join('/')}`;
}

function relative(from, to) {
  validateString(from, 'from');
  validateString(to, 'to');
  const [here, there] = [namesIn(resolve(from)), namesIn(resolve(to))];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return [...here.slice(shared).fill('..'), ...there.slice(shared)].join('/');
}

function dirname(path) {
  const { start } = lastName(path);
  if (start <= 1) return isAbsolute(path) ? '/' : '.';
  // POSIX lets exactly two leading slashes mean something of their own.
  return start === 2 && isAbsolute(path) ? '//' : path.slice(0, start - 1);
}

function basename(path, suffix = '') {
  validateString(suffix, 'suffix');
  const { start, end } = lastName(path);
  if (suffix === path) return '';
  const name = path.slice(start, end);
  const hasSuffix = name !== suffix && name.endsWith(suffix);
  return hasSuffix ? name.slice(0, name.length - suffix.length) : name;
}

function extname(path) {
  const name = basename(path);
  const dot = name.lastIndexOf('.');
  return dot <= 0 || name === '..' ? '' : name.slice(dot);
}

function parse(path) {
  const root = isAbsolute(path) ? '/' : '';
  const { start } = lastName(path);
  const dir = start > 1 ? path.slice(0, start - 1) : root;
  const [base, ext] = [basename(path), extname(path)];
  return {
    root,
    dir,
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

function format(parts) {
  validateObject(parts, 'pathObject');
  const dot = parts.ext && parts.ext[0] !== '.' ? '.' : '';
  const base = parts.base || `${parts.name || ''}${dot}${parts.ext || ''}`;
  const dir = parts.dir || parts.root;
  if (!dir) return base;
  return dir === parts.root ? dir + base : `${dir}/${base}`;
}

Object.assign(exports, {
  basename,
  delimiter: ':',
  dirname,
  extname,
  format,
  isAbsolute,
  join,
  normalize,
  parse,
  posix: exports,
  relative,
  resolve,
  sep: '/',
  toNamespacedPath: (path) => path,
});
