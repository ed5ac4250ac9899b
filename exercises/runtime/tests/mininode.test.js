'use strict';
// mininode's command line, its reports on standard error and its trace events.

const assert = require('node:assert/strict');
const { test } = require('node:test');
const support = require('../../../autograder/tests/support');

const { AUTHOR, LOOPBOOK, MININODE, programFile, run } = support;

// What is left once the frames inside each runtime, and its name, are gone.
function essenceOf({ code, stdout, stderr }) {
  const lines = stderr.split('\n');
  const own = /node:|^Node\.js v|^mininode v|^\(Use `node|<anonymous>\)$/;
  const kept = lines.filter((line) => !own.test(line));
  return { code, stdout, stderr: kept.join('\n').replace(/ {$/m, '') };
}

const FATAL_PROGRAMS = [
  "function f() { throw new Error('boom'); }\nf();",
  'setTimeout(() => null.x, 1);',
  'setImmediate(function named() { undefinedName; });',
  "\tprocess.nextTick(() => { throw new RangeError('tick'); });",
  "(async () => { await null; throw new TypeError('async'); })();",
  "const error = new Error('a'); error.message += 'b'; throw error;",
  'throw 42;',
  'throw { a: 1 };',
  'let x = ;',
  "process.on('uncaughtException', () => { throw 'again'; }); throw 1;",
  "process.exitCode = 3; process.on('exit', () => { throw 'late'; });",
];
for (const source of FATAL_PROGRAMS) {
  test(`dies as Node does: ${source}`, async () => {
    const file = programFile(source);
    const [ours, nodes] = await Promise.all([
      run(MININODE, [file]),
      run(process.execPath, [file]),
    ]);
    assert.notEqual(nodes.code, 0);
    assert.deepEqual(essenceOf(ours), essenceOf(nodes));
  });
}

test('the main script has its wrapper, arguments and environment', async () => {
  const file = programFile(
    '\uFEFF#!/usr/bin/env node\r\n' +
      'var hidden = 1; process.env.NUMBER = 5;\r\n' +
      'console.log(JSON.stringify([this === exports, module.exports === exports,' +
      "require.main === module, 'hidden' in globalThis, __filename, __dirname," +
      'process.argv, process.env.GIVEN, process.env.NUMBER]));',
  );
  const env = { GIVEN: 'a=b' };
  const { stdout } = await run(MININODE, [file, '--x', 'é'], { env });
  assert.deepEqual(JSON.parse(stdout), [
    ...[true, true, true, false, file, file.replace('/program.js', '')],
    ...[[MININODE, file, '--x', 'é'], 'a=b', '5'],
  ]);
});

test('real time passes for timers, hrtime and performance.now', async () => {
  const file = programFile(`
    const [a, b, c] = [process.hrtime(), process.hrtime.bigint(), performance.now()];
    setTimeout(() => console.log(process.hrtime(a).join('') >= 19e6,
      process.hrtime.bigint() - b >= 19e6, performance.now() - c >= 19), 20);`);
  assert.equal((await run(MININODE, [file])).stdout, 'true true true\n');
});

test('--node10 drains after a whole list or batch', async () => {
  const file = programFile(`
    for (const start of [setImmediate, (f) => setTimeout(f, 5)])
      for (const name of 'ab')
        start(() => { console.log(name); process.nextTick(console.log, 'tick'); });
    setTimeout(console.log, 6, 'other list');
    setImmediate(() => { const end = Date.now() + 9; while (Date.now() < end); });`);
  const order = async (...flags) => {
    const args = ['run', file, '--schedule=default', ...flags];
    return (await run(LOOPBOOK, args)).stdout.replaceAll('\n', ' ');
  };
  assert.equal(await order(), `${'a tick b tick '.repeat(2)}other list `);
  assert.equal(
    await order('--node10'),
    `${'a b tick tick '.repeat(2)}other list `,
  );
  assert.match((await run(MININODE, ['--node10', file])).stdout, /a\nb\ntick/);
});

test('a core module that it lacks is refused by name', async () => {
  const file = programFile("require('node:worker_threads');");
  const { code, stderr } = await run(MININODE, [file]);
  assert.equal(code, 1);
  assert.match(stderr, /does not have Node's 'worker_threads' module.*--node/);
});

test('a bad command line gets a clear error', async () => {
  const MISUSES = [
    [[], 9, /^Usage/],
    [['--nonsense', 'x.js'], 9, /bad option: --nonsense/],
    [['missing.js'], 1, /missing\.js/],
  ];
  for (const [args, expectedCode, pattern] of MISUSES) {
    const { code, stderr } = await run(MININODE, args);
    assert.equal(code, expectedCode);
    assert.match(stderr, pattern);
  }
});

test('trace events tell what was queued where, and what became of it', async () => {
  const file = programFile(
    'setImmediate(() =>\n  process.nextTick(() => {}));\n' +
      'clearTimeout(setTimeout(() => {}, 1));',
  );
  const { stdout } = await run(AUTHOR, ['events', file]);
  const events = stdout
    .split('\n')
    .filter((line) => !/microtasks|^$/.test(line));
  assert.deepEqual(events.slice(0, 11), [
    'phase script 0 0',
    'queued immediate 1 1',
    'queued timer 2 3',
    'cancelled timer 2 0',
    'phase poll 0 0',
    'phase check 0 0',
    'started immediate 1 0',
    'queued tick 3 2',
    'ended immediate 1 0',
    'started tick 3 0',
    'ended tick 3 0',
  ]);
});

test('generated programs print what Node prints', async () => {
  const grammars =
    'immediates immediate_refs timeouts timer_handles ticks microtasks throws rejections lifecycle';
  const result = await run(AUTHOR, ['compare', '60', ...grammars.split(' ')]);
  assert.equal(result.stdout, '0 of 60 programs differ\n');
});
