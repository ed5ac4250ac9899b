'use strict';
// mininode's node:test runs what Node's runs, in the same order, and comes to
// the same verdict. Their reports differ, so programs log to standard error.

const assert = require('node:assert/strict');
const { test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { MININODE, programFile, run } = support;

const PRELUDE = `delete process.env.NODE_TEST_CONTEXT;
const { test, describe, it, before, after, beforeEach, afterEach } =
  require('node:test');
const log = (text) => () => console.error(text);
const fail = () => { throw new Error('no'); };
const turn = () => new Promise(setImmediate);
`;

// Each with its exit code.
const PROGRAMS = [
  [
    0,
    `describe('outer', () => {
    before(log('before')); after(log('after'));
    beforeEach(log('each')); afterEach(log('done'));
    it('slow', () => turn().then(log('slow')));
    describe('inner', () => { beforeEach(log('inner')); it('b', log('b')); });
  });
  after(log('last')); test('c', log('c')); log('declared')();`,
  ],
  [0, `test(async (t) => { await t.test('x', log('x')); log('y')(); });`],
  [0, `test(async () => { await test('x', log('x')); log('y')(); });`],
  [0, `test((t, done) => { setImmediate(done); }); test(log('next'));`],
  [0, `describe('s', async () => { await it('a', log('a')); });`],
  [0, `test.skip('a', fail); test('b', { todo: true }, fail); test('c');`],
  [1, `test(fail); test(log('goes on'));`],
  [1, `test((t, done) => { done(new Error('no')); });`],
  [1, `test((t) => t.test('child', fail));`],
  [1, `test((t) => t.assert.strictEqual(1, 2));`],
  [1, `describe('s', () => { it('a', () => turn().then(fail)); });`],
  [1, `describe('s', fail);`],
  [1, `describe('s', () => { before(fail); it('a', log('a')); });`],
  [1, `describe('s', () => { beforeEach(fail); it('a', log('a')); });`],
  [1, `describe('s', () => { after(fail); it('a', log('a')); });`],
  [1, `before(fail); test('a', () => {});`],
  [
    1,
    `test({ timeout: 1 }, (t, done) => {
    const timer = setTimeout(done, 60000);
    t.after(() => clearTimeout(timer));
  });`,
  ],
  [1, `test({ plan: 1 }, () => {});`, 'is refused'],
];

for (const [code, source, isRefused] of PROGRAMS) {
  test(source.split('\n')[0], async () => {
    const file = programFile(PRELUDE + source);
    const node = await run(process.execPath, [file]);
    const mini = await run(MININODE, [file]);
    assert.deepEqual([node.code, mini.code], [code, code], mini.stdout);
    if (isRefused) assert.match(mini.stderr, /not supported by mininode/);
    else assert.equal(mini.stderr, node.stderr);
  });
}

test('a test that can never end fails', async () => {
  const file = programFile(`${PRELUDE}test(() => new Promise(() => {}));`);
  const { code, stdout } = await run(MININODE, [file]);
  assert.equal(code, 1);
  assert.match(stdout, /ended before this did/);
});
