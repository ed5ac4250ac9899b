'use strict';
// Runs the main script inside its wrapper.

const natives = binding('script');

function notFound(request, advice = '') {
  const error = new Error(`Cannot find module '${request}'${advice}`);
  return Object.assign(error, { code: 'MODULE_NOT_FOUND' });
}

function requireCore(request) {
  require('internal/validate').validateString(request, 'id');
  const found = require('internal/core_modules').loadCore(request);
  if (found !== undefined) return found;
  throw notFound(
    request,
    '. mininode loads core modules only. ' +
      'To use real Node: ./loopbook run --node FILE.js',
  );
}

function giveUp(file, errno) {
  const [, description] = binding('process').errorName(errno);
  process.stderr.write(`mininode: cannot read ${file}: ${description}\n`);
  process.exit(1);
}

function runMain([file, ...args]) {
  let filename = natives.realPath(file);
  if (typeof filename === 'number') filename = natives.realPath(`${file}.js`);
  if (typeof filename === 'number') giveUp(file, filename);
  const source = natives.read(filename);
  if (typeof source === 'number') giveUp(file, source);

  process.argv = [process.execPath, filename, ...args];
  const path = filename.slice(0, filename.lastIndexOf('/')) || '/';
  const main = { id: '.', path, exports: {}, filename, loaded: false };
  const text = source.startsWith('\uFEFF') ? source.slice(1) : source;
  const requireFromMain = Object.assign((id) => requireCore(id), { main });
  Object.defineProperty(requireFromMain, 'name', { value: 'require' });
  natives.run(text, filename, main.exports, requireFromMain, main, path);
  main.loaded = true;
}

module.exports = { runMain };
