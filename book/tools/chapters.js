// Brings the listings, outputs and figures of the book's pages up to date.
// Usage: chapters.js [--check | --record] [CHAPTER | PAGE]...
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { expandPage, checkPage } = require('./expand/page');
const { CHECKOUT, markedPages } = require('./pages');
const { readText } = require('./text');

// Rewrites what is stale in `page`. Resolves to the problems that remain.
async function updatePage(root, page, record) {
  const { problems, updates } = await expandPage(root, page, record);
  for (const { file, was, now } of updates) {
    if (readText(path.join(root, file)) === was) {
      fs.writeFileSync(path.join(root, file), now);
    } else {
      problems.push(`${file}: edited while its examples ran; try again`);
    }
  }
  return problems;
}

async function main(args) {
  const mode = ['--check', '--record'].includes(args[0]) ? args.shift() : null;
  const all = markedPages(CHECKOUT);
  const pages = args.map((name) =>
    all.find((page) => page === name || page === `chapters/${name}/chapter.md`),
  );
  if (pages.includes(undefined)) {
    const name = args[pages.indexOf(undefined)];
    console.error(
      `No page is called ${name}. There are:\n  ${all.join('\n  ')}`,
    );
    return 2;
  }
  let status = 0;
  for (const page of pages.length > 0 ? pages : all) {
    const problems =
      mode === '--check'
        ? await checkPage(CHECKOUT, page)
        : await updatePage(CHECKOUT, page, mode ? 'all' : 'missing');
    for (const problem of problems) {
      console.error(problem);
      status = 1;
    }
  }
  return status;
}

if (require.main === module) {
  main(process.argv.slice(2)).then((status) => {
    process.exitCode = status;
  });
}

module.exports = { updatePage };
