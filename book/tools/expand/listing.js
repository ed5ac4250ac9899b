// The `listing` marker: a source file, or one named region of it.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { PageError, readText } = require('../text');
const { codeSpan } = require('./markers');

const REGION = /^\s*(?:\/\/|#) (region|endregion): (\S+)\s*$/;
const LANGUAGES = {
  '.c': 'c',
  '.h': 'c',
  '.cc': 'cpp',
  '.cpp': 'cpp',
  '.json': 'json',
  '.js': 'js',
  '.cjs': 'js',
  '.mjs': 'js',
  '.sh': 'sh',
  '.mk': 'makefile',
};

// Resolves a name in a marker to a path from the checkout's root. A name
// starts at the page's folder, or at the root if it begins with a slash.
function findSource({ root, page }, name) {
  const from = name.startsWith('/') ? root : path.join(root, page, '..');
  const file = path.join(from, name);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new PageError(`there is no file ${path.relative(root, file)}`);
  }
  const source = path.relative(fs.realpathSync(root), fs.realpathSync(file));
  if (source.startsWith('../')) {
    throw new PageError(`${name} is outside the checkout`);
  }
  if (/^(solutions|exercises\/\d\d-[^/]*)\//.test(source)) {
    throw new PageError(
      `${source} may not be shown: solutions stay out of ` +
        'the book, and learners edit the starters',
    );
  }
  return source;
}

function regionLines(lines, name, source) {
  const only = (edge) => {
    const found = lines.flatMap((line, index) => {
      const match = REGION.exec(line);
      return match?.[1] === edge && match[2] === name ? [index] : [];
    });
    if (found.length !== 1) {
      throw new PageError(
        `${source} needs one "// ${edge}: ${name}" line ` +
          `and has ${found.length}`,
      );
    }
    return found[0];
  };
  return lines.slice(only('region'), only('endregion'));
}

function dedent(lines) {
  const indents = lines
    .filter((line) => line.trim() !== '')
    .map((line) => line.search(/\S/));
  const common = Math.min(...indents);
  return lines.map((line) => line.slice(common));
}

function expand(place, { words: [name], options }) {
  const source = findSource(place, name);
  let lines = readText(path.join(place.root, source)).split('\n');
  if (options.region) {
    lines = regionLines(lines, options.region, source);
  }
  const shown = dedent(lines.filter((line) => !REGION.test(line)));
  const text = shown.join('\n').replace(/^\n+/, '');
  if (text === '') {
    throw new PageError(`this listing of ${source} is empty`);
  }
  const link = encodeURI(path.relative(path.dirname(place.page), source));
  return {
    caption: `[${codeSpan(source)}](${link})`,
    language: LANGUAGES[path.extname(source)] ?? 'text',
    text,
  };
}

const listing = {
  synopsis: 'listing: FILE [region=NAME]',
  words: 1,
  flags: [],
  settings: ['region'],
  expand,
};

module.exports = { listing, findSource };
