'use strict';
// The shells around crypto.checkPrime and monitorEventLoopDelay.

const assert = require('node:assert/strict');
const { test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { MININODE, programFile, run } = support;

function programOf(expressions) {
  return programFile(`
    const { checkPrime, checkPrimeSync } = require('crypto');
    const { monitorEventLoopDelay: monitor } = require('perf_hooks');
    for (const attempt of [${expressions.map((text) => `() => ${text}`)}]) {
      try {
        console.log(attempt());
      } catch (error) {
        console.log(error.code, error.message);
      }
    }`);
}

test('arguments and empty monitors are as in Node', async () => {
  const file = programOf([
    '[0n, 1n, 2n, 49n, 4294967311n].map((n) => checkPrimeSync(n))',
    'checkPrimeSync(Buffer.from([1, 1]))',
    'checkPrimeSync(new Uint8Array([9, 1, 1]).subarray(1))',
    'checkPrimeSync(new ArrayBuffer(0))',
    'checkPrimeSync(7)',
    'checkPrimeSync(-7n)',
    'checkPrimeSync(7n, { checks: -1 })',
    'checkPrime(7n)',
    'checkPrime(7n, {}, console.log)',
    'monitor(null)',
    'monitor({ resolution: 0 })',
    'monitor().percentile(0)',
    '[monitor()].map((m) => [m.count, m.min, m.max, m.mean, m.percentile(1)])',
  ]);
  const [ours, nodes] = await Promise.all([
    run(MININODE, [file]),
    run(process.execPath, [file]),
  ]);
  assert.equal(nodes.code, 0);
  assert.deepEqual(ours, nodes);
});

test('a candidate of more than 64 bits is refused', async () => {
  const file = programOf(['checkPrimeSync(2n ** 64n)']);
  const { stdout } = await run(MININODE, [file]);
  assert.match(stdout, /^ERR_OUT_OF_RANGE .* < 2n \*\* 64n in mininode/);
});
