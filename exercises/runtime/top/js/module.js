'use strict';
// The common parts of the `module` module.

const core = require('internal/core_modules');
const { invalidArgValue } = require('internal/errors');
const { pathOfUrl } = require('internal/file_url');
const commonjs = require('internal/modules/commonjs');
const { find } = require('internal/modules/find');
const natives = binding('modules');

const { Module } = commonjs;
const wrapper = [
  '(function (exports, require, module, __filename, __dirname) { ',
  '\n});',
];

function createRequire(filename) {
  const text = filename?.href ?? filename;
  if (typeof text !== 'string' || !/^(\/|file:)/.test(text)) {
    const reason =
      'must be a file URL object, file URL string, or absolute path string';
    throw invalidArgValue('filename', filename, reason);
  }
  const path = text[0] === '/' ? text : pathOfUrl(text);
  const file = path.endsWith('/') ? `${path}noop.js` : path;
  return commonjs.makeRequire(commonjs.newModule(file));
}

module.exports = Object.assign(Module, {
  Module,
  builtinModules: [
    ...core.NAMES,
    ...[...core.NAMES_NEEDING_PREFIX].map((name) => `node:${name}`),
  ],
  createRequire,
  isBuiltin: (name) => typeof name === 'string' && core.isCore(name),
  wrap: (source) => wrapper[0] + source + wrapper[1],
  wrapper,
  _cache: commonjs.cache,
  _nodeModulePaths: (from) => natives.places(natives.join(process.cwd(), from)),
  _resolveFilename: (request, parent) =>
    find(request, parent ?? new Module('x')),
});
