'use strict';
// For scenarios that need files of their own.

const fs = require('fs');

// Writes `files`, which maps names to texts, into a folder that lasts until the
// program exits. Returns the `require` of a module in its subfolder `from`.
module.exports = function inFolderWith(files, from = '.') {
  const scratch = fs.realpathSync(require('os').tmpdir());
  const top = fs.mkdtempSync(`${scratch}/loopbook-`);
  process.on('exit', () => fs.rmSync(top, { recursive: true }));
  const asker = `${from}/asker.js`;
  const given = { 'package.json': '{}', [asker]: 'module.exports = require' };
  for (const [name, text] of Object.entries({ ...given, ...files })) {
    const path = `${top}/${name}`;
    fs.mkdirSync(path.slice(0, path.lastIndexOf('/')), { recursive: true });
    fs.writeFileSync(path, text);
  }
  return require(`${top}/${asker}`);
};
