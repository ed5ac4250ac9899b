// Small throw-away checkouts for the tests of the book's tools.
'use strict';

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { CHECKOUT } = require('../tools/pages');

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
  for (const [name, text] of Object.entries(files)) {
    write(name, text);
  }
  return { root, read, write };
}

// Runs one of the book's builders at the top of the checkout `root`.
function build(root, script, out) {
  const tools = path.join(CHECKOUT, 'build/book-tools/bin');
  const { error, status, stderr } = spawnSync(
    path.join(tools, 'pandoc'),
    ['lua', path.join(CHECKOUT, script), out],
    {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, TYPST: path.join(tools, 'typst') },
    },
  );
  if (error) {
    throw error;
  }
  return { status, stderr };
}

// Builds the site of the checkout `root` in a throw-away folder. Returns that
// folder as makeCheckout() does, with the build's `status` and `stderr`.
function buildSite(t, root) {
  const site = makeCheckout(t, {});
  return { ...site, ...build(root, 'book/site/build.lua', site.root) };
}

// Builds the 'pdf' or the 'epub' of `root`. Returns { file, status, stderr }.
function buildPrint(t, root, extension) {
  const file = path.join(makeCheckout(t, {}).root, `loopbook.${extension}`);
  return { file, ...build(root, 'book/print/build.lua', file) };
}

module.exports = { makeCheckout, buildSite, buildPrint };
