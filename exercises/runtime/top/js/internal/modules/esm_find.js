'use strict';
// Which URL does an import mean? Unlike require, it guesses no endings and no
// index, except for a package that has no "exports".

const { isCore } = require('internal/core_modules');
const { pathOfUrl, urlOfPath } = require('internal/file_url');
const files = require('internal/modules/files');
const { isPath } = require('internal/modules/find');
const { followExports, followImports } = require('internal/modules/maps');
const natives = binding('modules');
const { isFolder } = natives;

function failToFind(what, from, advice = '') {
  const message = `Cannot find ${what} imported from ${from}${advice}`;
  files.fail('ERR_MODULE_NOT_FOUND', message);
}

// `relative` is spelt as in a URL, and may have a query.
function urlFrom(folder, relative) {
  const [, path, rest] = /^([^?#]*)(.*)$/s.exec(relative);
  const joined = natives.join(folder, pathOfUrl(`file:${path}`));
  const isFolderOnly = /(^|\/)\.{0,2}$/.test(path) && joined !== '/';
  return urlOfPath(joined) + (isFolderOnly ? '/' : '') + rest;
}

// Nearly resolve_folder(). But Node looks for "main" tidied, and then answers
// with it as it is spelt, so "lib/" beside a lib.js leads to "lib/.js".
function mainUrl(folder, main) {
  const endings = ['.js', '.json', '.node'];
  const indexes = endings.map((ending) => `/index${ending}`);
  const guess = (stem, tails) => {
    const path = natives.join(folder, `./${stem}`);
    const tail = tails.find((each) => natives.isFile(path + each));
    return tail === undefined ? undefined : urlFrom(folder, `./${stem}${tail}`);
  };
  const all = ['', ...endings, ...indexes];
  const named = main === undefined ? undefined : guess(main, all);
  return named ?? guess('.', indexes);
}

function inPackage(folder, subpath, from, how) {
  const owner = files.packageIn(folder);
  if ((owner?.exports ?? null) !== null) {
    return urlOfPath(followExports(owner, subpath, how));
  }
  if (subpath !== '.') return urlFrom(folder, subpath);
  return (
    mainUrl(folder, owner?.main) ??
    failToFind(`package '${folder}/${owner?.main ?? 'index.js'}'`, from)
  );
}

function packageUrl(specifier, folder, from, how = 'import') {
  if (isCore(specifier)) return `node:${specifier}`;
  const { name, subpath } = files.splitRequest(specifier);
  if (name === undefined || /^@[^/]*$/.test(name)) {
    const message = `Invalid module "${specifier}" is not a valid package name imported from ${from}`;
    files.fail('ERR_INVALID_MODULE_SPECIFIER', message, TypeError);
  }
  const own = files.packageAround(folder);
  const places = natives.places(folder);
  const home =
    own?.name === name && own.exports
      ? own.folder
      : places.map((place) => `${place}/${name}`).find(isFolder);
  if (home === undefined) {
    const looked = ['\nLooked for it at:', ...places].join('\n- ');
    failToFind(`package '${name}'`, from, looked);
  }
  return inPackage(home, subpath, from, how);
}

// The URL that `specifier` means to the file `from`. It may not exist.
function locate(specifier, from) {
  const folder = files.folderOf(from);
  if (isPath(specifier)) return urlFrom(folder, specifier);
  if (specifier.startsWith('file:///')) {
    return urlFrom('/', specifier.slice('file://'.length));
  }
  if (/^[a-z][a-z\d+.-]*:/i.test(specifier)) return specifier;
  if (specifier[0] !== '#') return packageUrl(specifier, folder, from);
  const owner = files.packageAround(folder);
  const target = followImports(owner, specifier, 'import');
  if (target[0] === '/') return urlOfPath(target);
  return packageUrl(target, owner.folder, from);
}

// The same URL with symbolic links followed, or undefined if it is no file's.
function realUrl(url) {
  const path = url.startsWith('file:') ? pathOfUrl(url) : '';
  if (!natives.isFile(path)) return undefined;
  return urlOfPath(natives.realPath(path)) + url.replace(/^[^?#]*/, '');
}

// The URL of a core module, or the one true URL of a file.
function findUrl(specifier, from) {
  const url = locate(specifier, from);
  if (url.startsWith('node:')) return url;
  if (!url.startsWith('file:')) {
    const message = `mininode imports only file: and node: URLs, not '${url}'`;
    files.fail('ERR_UNSUPPORTED_ESM_URL_SCHEME', message);
  }
  const path = pathOfUrl(url);
  if (path.endsWith('/') || isFolder(path)) {
    const message = `Directory import '${path}' is not supported resolving ES modules imported from ${from}`;
    files.fail('ERR_UNSUPPORTED_DIR_IMPORT', message);
  }
  const advice = natives.isFile(`${path}.js`)
    ? `\nDid you mean to import "${specifier}.js"?`
    : '';
  return realUrl(url) ?? failToFind(`module '${path}'`, from, advice);
}

module.exports = { findUrl, locate, packageUrl, realUrl };
