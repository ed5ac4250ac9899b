// Renders figures to one PNG, light beside dark, for their writer to look at.
// Usage: figure.js FILE.svg...
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('./browser');
const { withPalette } = require('./expand/figures');
const { CHECKOUT } = require('./pages');
const { readText } = require('./text');

const MARGIN = 16;

function row(file) {
  const svg = withPalette(readText(file));
  const box = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg);
  if (!box) {
    throw new Error(`${file} needs a viewBox="0 0 WIDTH HEIGHT"`);
  }
  const [width, height] = box.slice(1).map((size) => Math.ceil(size));
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = (scheme) =>
    `<img src="${source}" width="${width}" ` +
    `style="color-scheme: ${scheme}; margin: ${MARGIN}px">`;
  return {
    html: `<div style="display: flex">${image('light')}${image('dark')}</div>`,
    width: 2 * (width + 2 * MARGIN),
    height: height + 2 * MARGIN,
  };
}

function main(files) {
  if (files.length === 0) {
    throw new Error('Usage: make figure FILE=chapters/NN-topic/figures/X.svg');
  }
  const rows = files.map(row);
  const out = path.join(CHECKOUT, 'build/figures', path.parse(files[0]).name);
  fs.mkdirSync(path.dirname(out), { recursive: true });
  fs.writeFileSync(
    `${out}.html`,
    '<body style="margin: 0; background: #888">' +
      rows.map((each) => each.html).join(''),
  );
  const width = Math.max(...rows.map((each) => each.width));
  // The window's height includes a toolbar that is not drawn.
  const height = rows.reduce((sum, each) => sum + each.height, 150);
  chromium(pathToFileURL(`${out}.html`).href, [
    `--screenshot=${out}.png`,
    `--window-size=${width},${height}`,
  ]);
  console.log(path.relative('.', `${out}.png`));
}

try {
  main(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
