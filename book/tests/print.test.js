// The PDF and the EPUB, built from small chapters and from the real book.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { withPalette } = require('../tools/expand/figures');
const { CHECKOUT, chapterPages } = require('../tools/pages');
const { buildPrint, makeCheckout } = require('./checkout');
const { inBrowser, visit } = require('./in_browser');

const FIGURE = withPalette(
  `<svg xmlns="http://www.w3.org/2000/svg" width="640" viewBox="0 0 640 200">
  <defs id="palette"/>
  <g class="blue"><rect class="box" width="300" height="200"/></g>
  <rect class="box red" x="340" width="300" height="200"/>
  <text x="150" y="100">inside</text></svg>`,
);

const FIRST = `# 0. First

Guess now. See [the plate](../01-b/figures/f.svg), [there](../01-b/chapter.md#same),
[the source](/lib/a.c) and [the web](https://nodejs.org/).

<details>
<summary>Reveal the answer</summary>

<sub>Output</sub>

\`\`\`text
secret "\\n" ] #panic() <b>
\`\`\`

</details>

## Same

Costs $1, #panic() @me<br>and <kbd>q</kbd>.
`;

function smallBook(t, extension, first = FIRST) {
  const { root } = makeCheckout(t, {
    'book/front.md': '# Front\n\nA subtitle.\n',
    'chapters/00-a/chapter.md': first,
    'chapters/01-b/chapter.md':
      '# 1. Second\n\n## Same\n\n![Two boxes.](figures/f.svg)\n',
    'chapters/01-b/figures/f.svg': FIGURE,
    'lib/a.c': '',
  });
  return buildPrint(t, root, extension);
}

function printed(program, ...args) {
  return execFileSync(program, args, { maxBuffer: 1 << 28, stdio: 'pipe' });
}

const pagesOf = (pdf) =>
  printed('pdftotext', '-layout', pdf, '-').toString().split('\f');

function unpack(t, epub) {
  const folder = makeCheckout(t, {});
  printed('unzip', '-q', epub, '-d', folder.root);
  const pages = fs.globSync('EPUB/**/*.xhtml', { cwd: folder.root }).sort();
  return { ...folder, pages };
}

// Runs in the browser. Lists each page that is not XML or is too wide for a
// phone, each image that does not draw, and each link that leads nowhere.
async function epubFaults(names) {
  const faults = [];
  const places = new Set();
  const links = [];
  for (const name of names) {
    const page = await visit(name);
    const isCutOff = [...page.querySelectorAll('html, div, pre')].some(
      (box) => box.scrollWidth > box.clientWidth,
    );
    if (page.querySelector('parsererror') || isCutOff) {
      faults.push(`${name} is broken, or too wide`);
    }
    places.add(page.URL);
    for (const { id } of page.querySelectorAll('[id]')) {
      places.add(`${page.URL}#${id}`);
    }
    links.push(...[...page.links].map((link) => link.href));
    faults.push(
      ...[...page.images].filter((i) => !i.naturalWidth).map((i) => i.src),
    );
  }
  const isDead = (link) => !/^https?:/.test(link) && !places.has(link);
  return [...faults, ...links.filter(isDead)];
}

test('the PDF keeps an answer on a later page, and says which', (t) => {
  const { file, stderr } = smallBook(t, 'pdf');
  assert.equal(stderr, '');
  const pages = pagesOf(file);
  const question = pages.findIndex((page) => page.includes('Guess now'));
  const answer = pages.findIndex((page) => page.includes('secret'));
  assert.ok(answer > question);
  assert.match(pages[question], RegExp(`Answer A is on page ${answer + 1}\\b`));
  assert.match(pages[answer], RegExp(`question on page ${question + 1}\\b`));
  assert.ok(pages[answer].includes('secret "\\n" ] #panic() <b>'));
  assert.match(pages[question], /Costs \$1, #panic\(\) @me\n\s*and q\./);
});

test('the PDF draws a figure in its light colours and our fonts', (t) => {
  const { file } = smallBook(t, 'pdf');
  const page = pagesOf(file).findIndex((text) => text.includes('inside')) + 1;
  const image = printed('pdftoppm', '-r', '20', '-f', page, '-l', page, file);
  for (const fill of ['e0edf9', 'fbe3de']) {
    assert.ok(image.includes(fill.repeat(10), 'hex'), `no box of #${fill}`);
  }
  const fonts = printed('pdffonts', file).toString().trim().split('\n');
  assert.deepEqual(
    fonts.slice(2).filter((font) => !/^\w+\+Source/.test(font)),
    [],
  );
});

test("the EPUB's links cross chapters, and its answers come last", (t) => {
  const { file, stderr } = smallBook(t, 'epub');
  assert.equal(stderr, '');
  const book = unpack(t, file);
  assert.deepEqual(inBrowser(book, epubFaults, book.pages), []);
  const first = book.read('EPUB/text/ch002.xhtml');
  assert.match(first, /href="ch003.xhtml#[^"]*f_2esvg">the plate</);
  assert.match(first, /href="ch003.xhtml#p-01-b--same">there</);
  assert.match(first, / the source and <a href="https:\/\/nodejs.org\/">/);
  assert.match(first, /Go to answer A.*Costs.*>Answers<.*secret/s);
  const [figure] = fs.globSync('**/*.svg', { cwd: book.root });
  assert.doesNotMatch(book.read(figure), /var\(|@media/);
});

for (const [body, problem] of [
  ['[x](#gone)', /chapter.md: dead link #gone/],
  ['<details>\n\nLost.', /chapter.md: a <details> is never closed/],
]) {
  test(`${JSON.stringify(body)} gives no PDF`, (t) => {
    const { file, status, stderr } = smallBook(t, 'pdf', `# 0. A\n\n${body}\n`);
    assert.equal(status, 1);
    assert.match(stderr, problem);
    assert.equal(fs.existsSync(file), false);
  });
}

test('the real PDF has every chapter, and a pointer for every fold', (t) => {
  const { file, stderr } = buildPrint(t, CHECKOUT, 'pdf');
  assert.equal(stderr, '');
  const text = pagesOf(file).join('\n');
  const chapters = chapterPages(CHECKOUT)
    .map((page) => fs.readFileSync(path.join(CHECKOUT, page), 'utf8'))
    .join('\n');
  const body = text.slice(0, text.search(/A ?P ?P ?E ?N ?D ?I ?X +A/));
  assert.equal(
    body.match(/Answer [A-Z]+ is on page/g).length,
    chapters.match(/^<details>/gm).length,
  );
  assert.equal(
    body.match(/^\s*\d+\.\d+ +In real Node$/gm).length,
    chapters.match(/^## [\d.]+ In real Node$/gm).length,
  );
});

test('the real EPUB is whole, and fits a phone', (t) => {
  const { file, stderr } = buildPrint(t, CHECKOUT, 'epub');
  assert.equal(stderr, '');
  const book = unpack(t, file);
  assert.ok(book.pages.length > chapterPages(CHECKOUT).length);
  assert.deepEqual(inBrowser(book, epubFaults, book.pages), []);
});
