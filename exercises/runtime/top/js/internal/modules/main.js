'use strict';
// Finds the main script, and hands it to the loader.

require('internal/modules/commonjs');
const natives = binding('modules');

function runMain([file, ...args]) {
  const path = natives.join(file[0] === '/' ? '/' : process.cwd(), file);
  process.argv = [process.execPath, path, ...args];
  const filename = natives.isFile(path)
    ? natives.realPath(path)
    : natives.resolve(path, '/');
  if (filename === undefined) {
    process.stderr.write(`mininode: cannot find ${file}\n`);
    process.exit(1);
  }
  natives.load(filename, null);
}

module.exports = { runMain };
