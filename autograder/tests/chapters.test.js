// Every listing and output in the book is what its source or program gives now.
'use strict';

const assert = require('node:assert/strict');
const { describe, it } = require('node:test');
const { checkPage } = require('../../book/tools/expand/page');
const { CHECKOUT, markedPages } = require('../../book/tools/pages');

describe('the book is up to date', { concurrency: true }, () => {
  for (const page of markedPages(CHECKOUT)) {
    it(page, async () => {
      const problems = await checkPage(CHECKOUT, page);
      assert.ok(problems.length === 0, problems.join('\n'));
    });
  }
});
