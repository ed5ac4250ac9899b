// `./loopbook trace`, as text. book/tests/stepper.test.js tests the page.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { describe, test } = require('node:test');
const support = require('./support');

const { LOOPBOOK, folderWith, programFile, run } = support;

async function trace(source, ...options) {
  const result = await run(LOOPBOOK, [
    'trace',
    programFile(source),
    ...options,
  ]);
  assert.equal(result.code, 0, result.stderr);
  // A busy machine may add a mark for processor time.
  return result.stdout.replace(/.* of processor time\n/g, '');
}

// The last column of each row that matches.
const rows = (text, pattern) =>
  text
    .split('\n\n  Ran ')[0]
    .split('\n')
    .map((line) => line.slice(25).trim())
    .filter((line) => pattern.test(line));

describe('trace', { concurrency: 2 }, () => {
  test('turns, phases, drains, sleep and liveness', async () => {
    const text = await trace(`setTimeout(() => {
      Promise.resolve().then(() => console.log('job'));
      process.nextTick(() => console.error('tick'));
      setImmediate(() => (process.exitCode = 3));
    }, 5);
    setInterval(() => {}, 50).unref();`);
    assert.equal(
      text,
      `    ms  turn  phase
     0        script     main script
                           sets timer (line 1), due at 5 ms
                           sets timer (line 6), due at 50 ms
                           unrefs a timer, at line 6

           1  poll       kept alive by 1 timer

           2  poll       kept alive by 1 timer
     5                   slept 5 ms
              timers     timer (line 1)
                           queues promise job (line 2)
                           queues tick (line 3)
                           queues immediate (line 4)
                         drain
                           tick (line 3)
                             2> tick
                           promise job (line 2)
                             > job

           3  poll       kept alive by 1 immediate
              check      immediate (line 4)

  Ran       3 turns and 4 callbacks in 5 ms, 5 of them asleep
  Exit      code 3
`,
    );
  });

  test('microtasks run in the order in which they are shown to queue', async () => {
    const source = `async function f() {
      await 1;
      await new Promise((resolve) => queueMicrotask(resolve));
      return Promise.resolve();
    }
    f().then(() => console.log('f'));
    Promise.all([1, Promise.reject(2)]).catch(() => console.log('all'));
    Promise.resolve({ then: (go) => go() }).finally(() => console.log('then'));
    let open; const gate = new Promise((resolve) => (open = resolve));
    gate.then(() => console.log('one'));
    gate.then(() => console.log('two'));
    open(); console.log('script');`;
    const text = await trace(source);
    const queued = rows(text, /^queues/).map((row) => row.slice(7));
    assert.deepEqual(rows(text, /^(promise job|microtask)/), queued);
    assert.deepEqual(rows(text, /^queues.*line 1[01]|^> script/), [
      'queues promise job (line 10)',
      'queues promise job (line 11)',
      '> script',
    ]);
    const node = await run(process.execPath, [programFile(source)]);
    const printed = rows(text, /^> /).map((row) => `${row.slice(2)}\n`);
    assert.equal(printed.join(''), node.stdout);
  });

  test('each job has its thread, and waits for one', async () => {
    const text = await trace(
      `process.env.UV_THREADPOOL_SIZE = '2';
      const fs = require('fs');
      fs.stat('.', () => {});
      fs.readFile(__filename, () => {});
      require('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', () => {});`,
      '--schedule',
      'jobs+10',
    );
    assert.deepEqual(rows(text, /job|slept/).slice(0, 9), [
      'thread 1 starts job 1: fs.stat (line 3)',
      'thread 2 starts job 2: fs.readFile: open (line 4)',
      'job 3 waits for a thread: crypto.pbkdf2 (line 5)',
      'slept 10 ms',
      'thread 1 finishes job 1: fs.stat (line 3)',
      'thread 1 starts job 3: crypto.pbkdf2 (line 5)',
      'thread 2 finishes job 2: fs.readFile: open (line 4)',
      'thread 2 starts job 4: fs.readFile: fstat (line 4)',
      'slept 10 ms',
    ]);
  });

  test('marks a Sync call in a callback, and a long callback', async () => {
    const text = await trace(`const { statSync } = require('fs');
      statSync('.');
      setImmediate(() => {
        statSync('.');
        require('zlib').gzipSync('a');
      });
      setTimeout(() => { for (const t = Date.now(); Date.now() < t + 30; ); }, 5);`);
    assert.deepEqual(rows(text, /Sync|BLOCKS/), [
      'calls fs.statSync (line 2)',
      'BLOCKS: fs.statSync (line 4) was called in a callback',
      'BLOCKS: zlib.gzipSync (line 5) was called in a callback',
      'BLOCKS: timer (line 7) ran for 30 ms',
    ]);
    assert.match(text, /Blocked {3}fs.statSync \(line 4\)/);
  });

  test('marks a computation that never reads the clock', async () => {
    const file = programFile(`setImmediate(() => {
      require('crypto').pbkdf2Sync('a', 'b', 1e6, 64, 'sha512');
    });`);
    const { stdout } = await run(LOOPBOOK, ['trace', file]);
    assert.match(stdout, /BLOCKS: immediate \(line 1\) ran for \d+ ms of proc/);
  });

  test('names other files, and keeps output from the terminal', async () => {
    const cwd = folderWith(
      {
        'app/main.mjs': "import '../lib/a.cjs';\r\nsetImmediate(() => {});\r\n",
        'lib/a.cjs': "\nsetImmediate(() => console.log('\\x1b[2J'));",
      },
      'caf\u00e9 x ',
    );
    const { stdout } = await run(LOOPBOOK, ['trace', 'app/main.mjs'], { cwd });
    assert.deepEqual(rows(stdout, /^immediate|^>/), [
      'immediate (../lib/a.cjs:2)',
      '> \\x1b[2J',
      'immediate (line 2)',
    ]);
  });

  test('a throw and an endless wait both leave a trace', async () => {
    const thrown = await trace("setImmediate(() => { throw Error('oh'); });");
    assert.match(thrown, /2> Error: oh\n[^]*Exit {6}code 1/);
    assert.match(thrown, /2> {17,}\^\n/, 'a line in pieces is one row');
    const server = await trace(
      "require('net').createServer().listen(0, '127.0.0.1');",
    );
    assert.match(
      server,
      /kept alive by 1 tcp handle\n\n.*\n {2}Cut off {3}Poll/,
    );
  });

  test('--html never replaces a program, or traces for nothing', async () => {
    const file = programFile('0');
    for (const out of [file, path.join(file, '../none/page.html')]) {
      const { code } = await run(LOOPBOOK, ['trace', file, '--html', out]);
      assert.equal(code, 2);
    }
    assert.equal(fs.readFileSync(file, 'utf8'), '0');
  });

  test("a wrong order's Compare command records both runs", async () => {
    const exercise = support.readExercise('checkpoint');
    const source = exercise.solution.replace(
      'if (!tick_run_all())',
      'checkpoint_run_microtasks();\n  if (!tick_run_all())',
    );
    const { failure } = await support.grade(exercise, source);
    const out = path.join(folderWith({}), 'page.html');
    const command = failure.compare
      .replace('./loopbook', 'build/bin/loopbook')
      .replace('build/trace.html', out);
    assert.equal((await run('sh', ['-c', command])).code, 0);
    const [, json] = /json">(.*)<\/script>/.exec(fs.readFileSync(out, 'utf8'));
    const { Run } = require('../trace/page/model');
    const printed = JSON.parse(json).runs.map((each) =>
      new Run(each).writes.map(({ text }) => text.trimEnd()),
    );
    const lines = (side) => side.slice(0, -1).map(({ text }) => text);
    assert.deepEqual(printed, [lines(failure.expected), lines(failure.actual)]);
  });
});
