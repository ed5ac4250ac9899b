// Finds the book's pages. Paths are relative to the checkout, `root`.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

const CHECKOUT = path.resolve(__dirname, '../..');

function matching(root, pattern) {
  return fs.globSync(pattern, { cwd: root }).sort();
}

const chapterPages = (root) => matching(root, 'chapters/*/chapter.md');
const manualPages = (root) => matching(root, 'book/manual/*.md');

// Every page that may hold markers.
function markedPages(root) {
  return [
    ...matching(root, 'README.md'),
    ...chapterPages(root),
    ...matching(root, 'book/*.md'),
    ...matching(root, 'book/guides/*.md'),
    ...manualPages(root),
  ];
}

module.exports = { CHECKOUT, chapterPages, manualPages, markedPages };
