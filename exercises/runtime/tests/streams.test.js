'use strict';
// What cases/streams cannot show: memory, and real pipes on stdin and stdout.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { text } = require('node:stream/consumers');
const { test } = require('node:test');
const { AUTHOR, MININODE, run } = require('../../../autograder/tests/support');

const PROGRAMS = 'exercises/runtime/tests/programs';

async function measure(...args) {
  const program = ['--expose-gc', `${PROGRAMS}/stream_memory.js`, ...args];
  const { stdout, stderr } = await run(MININODE, program);
  assert.equal(stderr, '');
  return JSON.parse(stdout);
}

function startStdio(mode, stdin = 'pipe') {
  const child = spawn(MININODE, [`${PROGRAMS}/stdio.js`, mode], {
    stdio: [stdin, 'pipe', 'pipe'],
  });
  return { child, exit: once(child, 'exit').then(([code]) => code) };
}

test('dropped streams leave nothing behind', async () => {
  // Kept alive, these would take over 20 MB.
  const { grewBy } = await measure('dropped', '20000');
  assert.ok(grewBy < 1, `grew by ${grewBy} MB`);
});

test('gzip to a slow sink gives the right bytes, and holds few', async () => {
  const { bytes, wrongBytes, mostInFlight } = await measure('gzip', '8');
  assert.deepEqual([bytes, wrongBytes], [8 * 2 ** 20, 0]);
  assert.ok(mostInFlight < 2 ** 21, `${mostInFlight} bytes were in flight`);
});

test('stdin pipes to stdout', async () => {
  const { child, exit } = startStdio('copy');
  const input = 'né\n'.repeat(100000);
  child.stdin.end(input);
  assert.equal(await text(child.stdout), input);
  assert.equal(await exit, 0);
});

test('stdin ends at once when there is none', async () => {
  const { child, exit } = startStdio('copy', 'ignore');
  assert.deepEqual([await text(child.stdout), await exit], ['', 0]);
});

test('a paused stdin lets the program end', async () => {
  const { child, exit } = startStdio('first');
  child.stdin.write('one');
  assert.deepEqual([await text(child.stdout), await exit], ['one\n', 0]);
});

test('a closed stdout fails write(), but not console.log()', async () => {
  const { child, exit } = startStdio('closed');
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.end();
  assert.deepEqual([await text(child.stderr), await exit], ['EPIPE\n', 0]);
});

test('generated stream programs run as in Node', async () => {
  const grammars = 'readables writables pipes transforms pipelines'.split(' ');
  const { code, stdout } = await run(AUTHOR, ['compare', '30', ...grammars]);
  assert.equal(code, 0, stdout);
});
