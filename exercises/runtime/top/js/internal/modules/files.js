'use strict';
// What both kinds of module need from the disk: text, JSON and package.json.

const natives = binding('modules');
const { parse } = JSON;

const packages = new Map();

function fail(code, message, Base = Error) {
  throw require('internal/errors').codedError(Base, code, message, fail);
}

function folderOf(path) {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

function readText(path) {
  const text = natives.read(path);
  if (typeof text === 'string') return text.replace(/^\uFEFF/, '');
  const [code, description] = binding('process').errorName(text);
  const error = new Error(`${code}: ${description}, open '${path}'`);
  throw Object.assign(error, { errno: text, code, syscall: 'open', path });
}

function parseJson(text, path) {
  try {
    return parse(text);
  } catch (error) {
    error.message = `${path}: ${error.message}`;
    throw error;
  }
}

function failPackage(path, why) {
  fail('ERR_INVALID_PACKAGE_CONFIG', `Invalid package config ${path}: ${why}`);
}

function readPackage(folder, path) {
  const text = readText(path);
  let fields;
  try {
    fields = parse(text);
  } catch (error) {
    failPackage(path, error.message);
  }
  if (Object(fields) !== fields || Array.isArray(fields)) {
    failPackage(path, 'It must hold an object');
  }
  const { name, main, type, exports, imports } = fields;
  const entry = typeof main === 'string' ? main : undefined;
  return { folder, path, name, main: entry, type, exports, imports };
}

// The fields of `folder`'s package.json, or undefined if it has none.
function packageIn(folder) {
  if (!packages.has(folder)) {
    const path = natives.join(folder, 'package.json');
    if (!natives.isFile(path)) return undefined;
    packages.set(folder, readPackage(folder, path));
  }
  return packages.get(folder);
}

// The package that the files in `folder` belong to, or undefined.
function packageAround(folder) {
  for (let at = folder; !at.endsWith('/node_modules'); at = folderOf(at)) {
    const found = packageIn(at);
    if (found !== undefined || at === '/') return found;
  }
  return undefined;
}

// 'module' or 'commonjs', or undefined if only the file's syntax can tell.
function declaredType(filename) {
  const ending = /[^/](\.[^./]*)$/.exec(filename)?.[1];
  if (ending === '.mjs') return 'module';
  if (ending === '.cjs') return 'commonjs';
  if (ending !== '.js' && ending !== undefined) return undefined;
  const type = packageAround(folderOf(filename))?.type;
  return type === 'module' || type === 'commonjs' ? type : undefined;
}

// Splits '@scope/name/a/b' into the package's name and './a/b'.
function splitRequest(request) {
  const parts = /^((?:@[^/\\%]+\/)?[^./\\%][^/\\%]*)(\/.*)?$/.exec(request);
  return parts ? { name: parts[1], subpath: `.${parts[2] ?? ''}` } : {};
}

module.exports = {
  declaredType,
  fail,
  failPackage,
  folderOf,
  packageAround,
  packageIn,
  parseJson,
  readText,
  splitRequest,
};
