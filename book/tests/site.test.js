// The site's pages, built from small chapters and from the real book.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { CHECKOUT, chapterPages, manualPages } = require('../tools/pages');
const { buildSite, makeCheckout } = require('./checkout');

function siteWith(t, body) {
  const { root } = makeCheckout(t, {
    'book/front.md': '# Front\n',
    'book/manual/setup.md': '\uFEFF# Set-up\r\n\r\n## First run\r\n',
    'build/product': '',
    'chapters/00-a/chapter.md': `# 0. First\n\n${body}\n`,
    'chapters/00-a/figures/f.svg': '<svg/>',
    'chapters/01-b/chapter.md': "# 1. Second\n\n## 1.1 Node's `nextTick`\n",
    'lib/my é.c': 'int a;\n// </pre><script>alert(1)</script>\n',
  });
  return buildSite(t, root);
}

// Every address in the pages that leads to no file or anchor of the site. The
// PDF and the EPUB are built apart.
function brokenAddresses({ root, read }) {
  const leadsSomewhere = (page, address) => {
    const [name, anchor] = address.split('#');
    const file = name || page;
    return (
      fs.existsSync(path.join(root, file)) &&
      (!anchor || read(file).includes(` id="${anchor}"`))
    );
  };
  return fs.globSync('*.html', { cwd: root }).flatMap((page) =>
    [...read(page).matchAll(/<(\w+) [^<>]*?(?:href|src)="([^"#][^"]*)"/g)]
      .filter(([, tag, address]) => !(tag === 'a' && /^\w+:/.test(address)))
      .filter(([, , address]) => !/^loopbook\.(pdf|epub)$/.test(address))
      .filter(([, , address]) => !leadsSomewhere(page, address))
      .map(([, , address]) => `${page}: ${address}`),
  );
}

test('links written for a git host work in the site', (t) => {
  const site = siteWith(
    t,
    `[a](../01-b/chapter.md#11-nodes-nexttick)
[b](../../book/manual/setup.md#first-run) [c](/lib/my%20é.c#L2-L3)
[d](../../lib) [e](https://nodejs.org/) [f](#0-first)

![Shown.](figures/f.svg)`,
  );
  assert.equal(site.stderr, '');
  assert.deepEqual(brokenAddresses(site), []);
  const page = site.read('00-a.html');
  assert.match(page, /href="01-b.html#11-nodes-nexttick">a</);
  assert.match(page, /href="manual-setup.html#first-run">b</);
  assert.match(page, /<figcaption[^>]*>Shown.</);
  const source = site.read(/href="([^"]*)#L2">c</.exec(page)[1]);
  assert.match(source, /id="L2".*&lt;script&gt;/);
});

test('pages turn from the front through chapters to appendices', (t) => {
  const { read } = siteWith(t, '');
  const turn = (page, way) =>
    new RegExp(`rel="${way}" href="(.*?)"`).exec(read(page))?.[1];
  const order = ['index.html', '00-a.html', '01-b.html', 'manual-setup.html'];
  order.forEach((page, place) => {
    assert.equal(turn(page, 'prev'), order[place - 1]);
    assert.equal(turn(page, 'next'), order[place + 1]);
  });
  assert.match(read('manual-setup.html'), /Appendix A<.*\n<h1.*>Set-up</);
});

test('the preface leads, and an unlisted appendix comes last', (t) => {
  const { root } = makeCheckout(t, {
    'book/front.md': '# Front\n\nA subtitle.\n',
    'book/guides/preface.md': '# Map\n',
    'book/guides/glossary.md': '# Glossary\n',
    'book/manual/aardvark.md': '# New\n',
    'book/manual/exercises.md': '# Exercises\n',
    'book/manual/setup.md': '# Set-up\n',
    'chapters/00-a/chapter.md': '# 0. First\n',
  });
  const front = buildSite(t, root).read('index.html');
  const [main] = /<main.*<nav class="turn"/s.exec(front);
  assert.deepEqual(
    [...main.matchAll(/href="(.*?)"/g)].map(([, address]) => address),
    [
      'guides-preface.html',
      'loopbook.pdf',
      'loopbook.epub',
      'guides-preface.html',
      '00-a.html',
      'guides-glossary.html',
      'manual-setup.html',
      'manual-exercises.html',
      'manual-aardvark.html',
    ],
  );
});

test('captions, folds and boxes become elements of the book', (t) => {
  const page = siteWith(
    t,
    `<!-- output: a.js fold -->
<details>
<summary>Reveal</summary>

<sub>Output</sub>

\`\`\`text
<b>
\`\`\`

</details>

<!-- end -->

> **Exercise.** It costs $1 or $2.`,
  ).read('00-a.html');
  assert.match(
    page,
    /<details>.*"listing output".*"caption">\s*Output.*&lt;b&gt;.*<\/details>/s,
  );
  assert.match(page, /"box exercise".*costs \$1 or \$2/s);
  assert.doesNotMatch(page, /<!--/);
});

for (const [body, problem] of [
  ['[x](../02-c/chapter.md)', /dead link ..\/02-c\/chapter.md: no such file/],
  ['[x](../01-b/chapter.md#12-gone)', /no such section or line/],
  ['[x](#gone)', /no such section or line/],
  ['[x](/lib/my%20é.c#L3)', /no such section or line/],
  ['[x](../../build/product)', /dead link/],
  ['[x](../../..)', /dead link/],
  ['![x](figures/gone.svg)', /missing figure figures\/gone.svg/],
  ['![x](https://example.com/a.png)', /missing figure/],
  ['Run check <name>.', /<name> is HTML/],
]) {
  test(`${body} fails the build`, (t) => {
    const { root, status, stderr } = siteWith(t, body);
    assert.equal(status, 1);
    assert.match(stderr, /^chapters\/00-a\/chapter.md: /);
    assert.match(stderr, problem);
    assert.deepEqual(fs.readdirSync(root), []);
  });
}

test('the real book builds whole, and needs nothing outside itself', (t) => {
  const site = buildSite(t, CHECKOUT);
  assert.equal(site.stderr, '');
  assert.deepEqual(brokenAddresses(site), []);
  assert.equal(
    fs.globSync('{[0-9],manual-}*.html', { cwd: site.root }).length,
    chapterPages(CHECKOUT).length + manualPages(CHECKOUT).length,
  );
});
