'use strict';
// The `module` and `require` that a file is given, and the JavaScript half of
// loader.h's and resolve.h's given code.

const files = require('internal/modules/files');
const natives = binding('modules');
const script = binding('script');

const cache = Object.create(null);
const esModules = new WeakSet();

// A program of one file needs none of these.
const cores = () => require('internal/core_modules');
const search = () => require('internal/modules/find');
const esm = () => require('internal/modules/esm');

function checkRequest(request, name) {
  if (typeof request !== 'string') {
    require('internal/validate').validateString(request, name);
  }
}

// A function and not a class, because old packages call it without `new`.
function Module(id = '', parent = undefined) {
  this.id = id;
  this.path = natives.join(id[0] === '/' ? '/' : process.cwd(), `${id}/..`);
  this.exports = {};
  this.filename = null;
  this.loaded = false;
  this.children = [];
  Object.defineProperty(this, 'parent', { value: parent, writable: true });
  parent?.children?.push(this);
}

Module.prototype.require = function (id) {
  checkRequest(id, 'id');
  if (id === '' || id.includes('\0')) {
    const { invalidArgValue } = require('internal/errors');
    throw invalidArgValue('id', id, 'must be a non-empty string with no NUL');
  }
  return natives.require(id, this);
};

function newModule(filename, parent) {
  const made = new Module(filename, parent);
  made.filename = filename;
  made.paths = natives.places(made.path);
  if (parent === null) {
    made.id = '.';
    process.mainModule = made;
  }
  return made;
}

function resolveFor(owner) {
  function resolve(request, options) {
    checkRequest(request, 'request');
    const folders = options?.paths?.map((at) =>
      natives.join(process.cwd(), at),
    );
    return search().find(request, owner, folders);
  }
  resolve.paths = (request) => {
    checkRequest(request, 'request');
    if (cores().isCore(request)) return null;
    return request[0] === '.' ? [owner.path] : search().placesFor(owner);
  };
  return resolve;
}

// region: make-require
// Each module has a `require` of its own, which knows who is asking.
function makeRequire(owner) {
  function require(id) {
    return owner.require(id);
  }
  require.resolve = resolveFor(owner);
  require.main = process.mainModule;
  require.cache = cache;
  return require;
}
// endregion: make-require

// A plain .js file is an ES module if nothing else explains its syntax.
function runScript(made, source) {
  const { filename, path } = made;
  if (filename.endsWith('.node')) {
    const advice = 'To use real Node: ./loopbook run --node FILE.js';
    files.fail('ERR_DLOPEN_DISABLED', `${filename} is an add-on. ${advice}`);
  }
  const type = files.declaredType(filename);
  if (type !== 'module') {
    const names = [made.exports, makeRequire(made), made, path];
    if (script.runIfValid(source, filename, ...names)) return;
    if (type === 'commonjs' || !esm().hasModuleSyntax(source, filename)) {
      script.compile(source, filename); // Throws the SyntaxError.
    }
  }
  if (made.parent === null) {
    process.mainModule = undefined;
    delete cache[filename];
    esm().runMain(filename);
  } else {
    esModules.add(made);
    made.exports = esm().requireModule(filename);
  }
}

function core(request) {
  const isShadowed = !request.startsWith('node:') && request in cache;
  if (isShadowed && cores().isCore(request)) return cache[request].exports;
  return cores().loadCore(request);
}

// A module that is in the cache already becomes this parent's child too.
function findChild(request, parent) {
  const filename = search().find(request, parent);
  const known = Object.getOwnPropertyDescriptor(cache, filename)?.value;
  if (esModules.has(known) && !known.loaded) esm().failCycle(filename);
  if (known && !parent.children.includes(known)) parent.children.push(known);
  return filename;
}

function forget(failed) {
  delete cache[failed.filename];
  const index = failed.parent?.children.indexOf(failed) ?? -1;
  if (index >= 0) failed.parent.children.splice(index, 1);
}

natives.setHelpers({
  cache,
  core,
  findChild,
  forget,
  newModule,
  runScript,
  parseJson: files.parseJson,
  readText: files.readText,
  mainOf: (folder) => files.packageIn(folder)?.main || undefined,
  exportedFile: (...args) => search().exportedFile(...args),
  throwBroken: (folder) => search().throwBroken(folder),
  importedId: (...args) => esm().importedId(...args),
  exportedBy: (id) => esm().exportedBy(id),
  fillMeta: (...args) => esm().fillMeta(...args),
  importLater: (...args) => esm().importLater(...args),
});

module.exports = { Module, cache, makeRequire, newModule };
