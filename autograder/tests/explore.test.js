'use strict';
// ./loopbook explore. Beside each program in cases/racy/ is a .outs file: the
// outputs that it was seen to have on real Node, in real time.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { describe, test } = require('node:test');
const { LOOPBOOK, folderWith, programFile, run } = require('./support.js');

const LOG = `const log = (word) => () => console.log(word);
  const fs = require('fs');`;

async function explore(file, flags = [], options = {}) {
  const args = ['explore', file, '--format', 'json', ...flags];
  const { code, stdout, stderr } = await run(LOOPBOOK, args, options);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

const wordsOf = (order) => order.stdout.trim().replaceAll('\n', ' ');

async function outputsOf(source) {
  const { complete, orders } = await explore(programFile(LOG + source));
  assert.ok(complete);
  return orders.map(wordsOf);
}

describe('racy programs', { concurrency: 2 }, () => {
  for (const file of fs.globSync('autograder/tests/cases/racy/*.js')) {
    test(path.basename(file), async () => {
      const recorded = fs
        .readFileSync(file.replace(/js$/, 'outs'), 'utf8')
        .split('----\n');
      const found = await explore(file);
      const outputs = found.orders.map(
        (order) => `${order.stdout}[exit ${order.exit_code}]\n`,
      );
      assert.ok(found.complete);
      assert.equal(new Set(outputs).size, outputs.length);
      assert.equal(outputs[0], recorded[0]);
      for (const output of recorded) {
        assert.ok(outputs.includes(output), output);
      }
      assert.deepEqual(await explore(file, ['--node']), found);
      for (const { schedule, stdout } of found.orders) {
        const args = ['run', file, '--node', '--schedule', schedule];
        assert.equal((await run(LOOPBOOK, args)).stdout, stdout, schedule);
      }
    });
  }
});

test('what no delay can reorder has one output', async () => {
  for (const source of [
    `setTimeout(log('a'), 5); setTimeout(log('b'), 5);`,
    `setTimeout(log('a'), 10); setTimeout(log('b'), 2000);`,
    `Promise.resolve().then(log('b')); process.nextTick(log('a'));`,
    `fs.stat('.', () => { setTimeout(log('b')); setImmediate(log('a')); });`,
  ]) {
    assert.deepEqual(await outputsOf(source), ['a b'], source);
  }
});

test('it works out how long a delay must be', async () => {
  const source = `setTimeout(log('slow'), 500); setTimeout(log('quick'), 20);`;
  const { orders } = await explore(programFile(LOG + source));
  assert.deepEqual(orders.map(wordsOf), ['quick slow', 'slow quick']);
  assert.match(orders[1].reason, /^if 48[01] ms pass just before the second/);
});

test('two timers and an immediate come in every order', async () => {
  const outputs = await outputsOf(`setTimeout(log('a'), 5);
    setImmediate(log('b'));
    setTimeout(log('c'), 3);`);
  assert.equal(outputs.length, 6);
});

test('it names jobs by what they do', async () => {
  const { orders } = await explore(
    'autograder/tests/cases/racy/lookup-vs-stat.js',
  );
  assert.equal(orders[1].reason, 'if the stat finishes before the look-up');
});

test('a mkdir against a stat has four outputs', async () => {
  const outputs = await outputsOf(`
    fs.mkdir(__dirname + '/new', log('made'));
    fs.stat(__dirname + '/new', (e) => console.log(e ? 'missing' : 'found'));
    process.on('exit', () => fs.rmdirSync(__dirname + '/new'));`);
  assert.deepEqual(outputs.toSorted(), [
    'found made',
    'made found',
    'made missing',
    'missing made',
  ]);
});

test('three jobs on two threads have four orders', async () => {
  const outputs = await outputsOf(`process.env.UV_THREADPOOL_SIZE = 2;
    for (const word of 'abc') fs.stat('.', log(word));`);
  assert.deepEqual(outputs.toSorted(), ['a b c', 'a c b', 'b a c', 'b c a']);
});

test('a search that stops early says so', async () => {
  for (const [source, why] of [
    [`for (let i = 0; i < 30; i++) fs.stat('.', log(i));`, /budget/],
    [`for (let i = 0; i < 2000; i++) setImmediate(log(i));`, /more events/],
  ]) {
    const found = await explore(programFile(LOG + source), ['--runs', '9']);
    assert.ok(found.runs <= 9);
    assert.equal(found.complete, false);
    assert.match(found.summary, why);
  }
});

test('a program that is not repeatable is called that', async () => {
  const found = await explore(programFile('console.log(process.pid)'));
  assert.equal(found.complete, false);
  assert.match(found.summary, /different things under one schedule/);
});

describe('on both runtimes', { concurrency: 2 }, () => {
  for (const flags of [[], ['--node']]) {
    for (const [source, why] of [
      ['setInterval(() => {}, 1000)', /does not end/],
      ['(function f() { queueMicrotask(f); })()', /starves the loop/],
    ]) {
      test(`${source} is cut off ${flags}`, async () => {
        const file = programFile(`console.log('begun'); ${source}`);
        const { complete, orders } = await explore(file, flags);
        assert.deepEqual([complete, orders.map(wordsOf)], [false, ['begun']]);
        assert.match(orders[0].cut_off, why);
      });
    }

    test(`the program has the user's folder and variables ${flags}`, async () => {
      const cwd = folderWith({
        'note.txt': 'here',
        'a b.js': `${LOG} process.exitCode = 3; process.stdout.write(
          fs.readFileSync('note.txt') + process.env.WORD + '\\x1b');`,
      });
      const env = { ...process.env, WORD: ' too' };
      const { orders } = await explore('a b.js', flags, { cwd, env });
      assert.deepEqual(
        orders.map((order) => [order.stdout, order.exit_code]),
        [['here too\x1b', 3]],
      );
    });
  }
});

test('the text gives the reason and the replay', async () => {
  const file = 'autograder/tests/cases/racy/unref-timer-last-turn.js';
  const { stdout } = await run(LOOPBOOK, ['explore', file]);
  assert.match(stdout, /if 1 ms passes before the first turn/);
  assert.ok(stdout.includes(`./loopbook run ${file} --schedule start+1\n`));
  assert.match(stdout, /2 outputs in \d+ runs\s+The search is complete/);
});

test('bad arguments are usage errors', async () => {
  const file = programFile('');
  for (const args of [
    ['missing.js'],
    ['autograder'],
    [file, '--node', '--mine'],
    [file, '--format', 'xml'],
    [file, '--runs', '0'],
  ]) {
    assert.equal((await run(LOOPBOOK, ['explore', ...args])).code, 2);
  }
});
