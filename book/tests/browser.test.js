// The site as Chromium shows it, opened from disk.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { CHECKOUT } = require('../tools/pages');
const { buildSite, makeCheckout } = require('./checkout');
const { inBrowser, visit } = require('./in_browser');

function smallSite(t) {
  const { root } = makeCheckout(t, {
    'book/front.md': '# Front\n',
    'chapters/00-a/chapter.md':
      "# 0. A\n\n## 0.1 Queues\n\nIt's a tick.\n\n" +
      '## 0.2 Ticks\n\n```text\n<img src=x> tick\n```\n',
  });
  return buildSite(t, root);
}

test('search ranks titles first, and keeps text as text', (t) => {
  const found = inBrowser(
    smallSite(t),
    async (queries) => {
      const page = await visit('search.html');
      const input = page.getElementById('query');
      return queries.map((query) => {
        input.value = query;
        input.dispatchEvent(new Event('input'));
        return [...page.querySelectorAll('#results :is(a, img)')].map((link) =>
          link.getAttribute('href'),
        );
      });
    },
    ['TICK', "it's tick", '<img', 'tick (absent'],
  );
  const [queues, ticks] = ['00-a.html#01-queues', '00-a.html#02-ticks'];
  assert.deepEqual(found, [[ticks, queues], [queues], [ticks], []]);
});

test('the switch to dark lasts to the next page', (t) => {
  const papers = inBrowser(smallSite(t), async () => {
    const paper = (page) => getComputedStyle(page.body).backgroundColor;
    const front = await visit('index.html');
    const before = paper(front);
    front.getElementById('theme').click();
    return [before, paper(front), paper(await visit('00-a.html'))];
  });
  const [light, dark] = ['rgb(253, 251, 247)', 'rgb(25, 27, 31)'];
  assert.deepEqual(papers, [light, dark, dark]);
});

test('every page of the real book fits a phone, with its figures', (t) => {
  const site = buildSite(t, CHECKOUT);
  assert.equal(site.stderr, '');
  const names = fs
    .globSync('*.html', { cwd: site.root })
    .filter((name) => !name.startsWith('source--'));
  const faults = inBrowser(
    site,
    async (pages) => {
      const found = [];
      for (const name of pages) {
        const { documentElement: html, images } = await visit(name);
        if (html.scrollWidth > html.clientWidth) {
          found.push(`${name} is ${html.scrollWidth} pixels wide`);
        }
        found.push(
          ...[...images]
            .filter((image) => image.naturalWidth === 0)
            .map((image) => `${image.getAttribute('src')} does not draw`),
        );
      }
      return found;
    },
    names,
  );
  assert.deepEqual(faults, []);
});
