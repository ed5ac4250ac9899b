// Small throw-away checkouts for the tests of the book's tools.
'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

// Makes a checkout that holds `files` and lasts as long as the test `t`. A file
// that begins with "#!" is a program.
function makeCheckout(t, files) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'loop book é-'));
  t.after(() => fs.rmSync(root, { recursive: true }));
  const write = (name, text) => {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { mode: /^#!/.test(text) ? 0o755 : 0o644 });
  };
  const read = (name) => fs.readFileSync(path.join(root, name), 'utf8');
  Object.entries(files).forEach(([name, text]) => write(name, text));
  return { root, read, write };
}

module.exports = { makeCheckout };
