'use strict';
// require('events'): its corners against Node, and what it leaves in memory.

const assert = require('node:assert/strict');
const { test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { AUTHOR, MININODE, programFile, run } = support;

test('the corners of events are as in Node', async () => {
  const file = `${__dirname}/programs/emitters.js`;
  const [ours, nodes] = await Promise.all([
    run(MININODE, [file]),
    run(process.execPath, [file]),
  ]);
  assert.deepEqual([ours.code, nodes.code], [0, 0]);
  assert.equal(ours.stdout, nodes.stdout);
});

test('generated programs with emitters print what Node prints', async () => {
  const result = await run(AUTHOR, ['compare', '20', 'emitters']);
  assert.equal(result.stdout, '0 of 20 programs differ\n');
});

test('a dropped emitter whose listeners mention it is collected', async () => {
  const file = programFile(`
    const refs = Array.from({ length: 1000 }, () => {
      const e = new (require('events'))();
      e.on('x', () => e).once('x', () => e).once('y', () => e).emit('x');
      return new WeakRef(e);
    });
    setImmediate(() => {
      gc();
      console.log(refs.filter((ref) => ref.deref()).length);
    });`);
  // A compiler still at work on another thread holds the closure that it has.
  const flags = ['--expose-gc', '--no-concurrent-recompilation'];
  assert.equal((await run(MININODE, [...flags, file])).stdout, '0\n');
});

test('endless emits and a tampered list throw, and can be caught', async () => {
  const file = programFile(`
    const e = new (require('events'))();
    e.on('deep', () => e.emit('deep'))._events.odd = [() => {}, 5];
    for (const name of ['deep', 'odd'])
      try { e.emit(name); } catch (error) { console.log(error.name); }`);
  assert.equal((await run(MININODE, [file])).stdout, 'RangeError\nTypeError\n');
});
