'use strict';
// The gate in libuv's pool, on real Node and on mininode. If a new libuv breaks
// what autograder/sim/gate.c assumes about its workers, these fail.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { describe, test } = require('node:test');
const { AUTHOR, LOOPBOOK, programFile, run } = require('./support.js');

const PRELUDE = `
  const fs = require('fs');
  const log = (word) => () => console.log(word);
  const stat = (word) => fs.stat(__filename, log(word));
  const timed = (word) => () => console.log(word + (Date.now() - 17e11));
`;
const FIVE = `for (const word of 'abcde') fs.stat(__filename, timed(word));`;

// Each is a program, and what it prints under each schedule.
const CASES = {
  'start-up uses none of the first millisecond': [
    `let readings = 1;
     while (Date.now() === 17e11) readings++;
     console.log(readings);`,
    { default: '64' },
  ],
  'jobs finish in order, unless one is held': [
    `stat('a'); stat('b'); stat('c');`,
    {
      default: 'a b c',
      'job1-after-job2,job2-after-job3': 'c b a',
      'job2+5': 'a c b',
    },
  ],
  'a step that cannot be kept gives way': [
    `stat('a'); stat('b');`,
    {
      'job1-after-job9': 'b a',
      'job1-after-job2,job2-after-job1': 'a b',
      'job1-after-callback1': 'b a',
    },
  ],
  'a file ordinarily comes after an immediate and a timer': [
    `fs.readFile(__filename, log('file'));
     setTimeout(log('timer'));
     setImmediate(log('immediate'));`,
    { default: 'immediate timer file', 'jobs+0': 'immediate file timer' },
  ],
  'an endless chain of immediates sees its stat finish': [
    `let turns = 0;
     fs.stat(__filename, () => { console.log(turns); process.exit(); });
     setImmediate(function turn() { turns++; setImmediate(turn); });`,
    { default: '2', 'job1+0': '0', 'job1-after-callback7': '7' },
  ],
  'an endless chain of jobs sees its timer fire': [
    `setTimeout(() => { console.log('timer'); process.exit(); }, 2);
     (function again() { fs.stat(__filename, again); })();`,
    { default: 'timer', 'jobs+0': 'timer' },
  ],
  'an effect and its report are two events': [
    `fs.mkdir(__dirname + '/new', log('mkdir'));
     fs.stat(__dirname + '/new', (e) => console.log(e ? 'missing' : 'found'));
     process.on('exit', () => fs.rmdirSync(__dirname + '/new'));`,
    {
      default: 'mkdir found',
      'job2-acts-early': 'mkdir missing',
      'job1-after-job2': 'missing mkdir',
      'job1-after-job2,job1-acts-early': 'found mkdir',
    },
  ],
  'the fifth job waits for a thread': [
    FIVE,
    { 'jobs+10': 'a10 b10 c10 d10 e20' },
  ],
  'the program can size the pool': [
    `process.env.UV_THREADPOOL_SIZE = 2; ${FIVE}`,
    { 'jobs+10': 'a10 b10 c20 d20 e30' },
  ],
  'look-ups get half of the threads': [
    `for (const word of 'abc') require('dns').lookup('localhost', timed(word));
     fs.stat(__filename, timed('stat'));`,
    { 'jobs+10': 'a10 b10 stat10 c20' },
  ],
  'localhost is the only name': [
    `for (const name of ['localhost', require('os').hostname() + '.invalid']) {
       require('dns').lookup(name, (e, at) => console.log(e?.code ?? at));
     }`,
    { default: '127.0.0.1 ENOTFOUND' },
  ],
  'held and queued jobs do not stop an exit': [
    `${FIVE} setImmediate(() => { console.log('bye'); process.exit(); });`,
    { 'jobs+10': 'bye' },
  ],
};

async function printed(file, flags, schedule, env = {}) {
  const result = await run(
    LOOPBOOK,
    ['run', file, ...flags, '--schedule', schedule],
    { env: { ...process.env, UV_THREADPOOL_SIZE: undefined, ...env } },
  );
  assert.deepEqual([result.code, result.stderr], [0, '']);
  return result.stdout.trim().replaceAll('\n', ' ');
}

for (const flags of [['--node'], []]) {
  describe(flags[0] ?? 'mininode', { concurrency: 2 }, () => {
    for (const [name, [source, outputs]] of Object.entries(CASES)) {
      test(name, async () => {
        const file = programFile(PRELUDE + source);
        for (const [schedule, output] of Object.entries(outputs)) {
          assert.equal(await printed(file, flags, schedule), output, schedule);
        }
      });
    }

    test('the environment can size the pool', async () => {
      const file = programFile(PRELUDE + FIVE);
      assert.equal(
        await printed(file, flags, 'jobs+1', { UV_THREADPOOL_SIZE: '1' }),
        'a1 b2 c3 d4 e5',
      );
    });
  });
}

test('a malformed job step is a usage error', async () => {
  const file = programFile('');
  for (const step of ['job0+1', 'job1', 'jobs+', 'job1-after-job1']) {
    const { code } = await run(LOOPBOOK, ['run', file, '--schedule', step]);
    assert.equal(code, 2, step);
  }
});

test('loops of their own, uv_cancel and fork, in C', async () => {
  const program = path.join(path.dirname(programFile('')), 'gate');
  const sources = fs
    .globSync('autograder/sim/*.c')
    .filter((file) => !file.endsWith('node_addon.c'));
  const built = await run('build/toolchain/bin/gcc', [
    ...['-D_GNU_SOURCE', '-iquote', 'autograder', '-rdynamic', '-o', program],
    ...['autograder/tests/programs/gate.c', ...sources, '-luv'],
  ]);
  assert.equal(built.code, 0, built.stderr);
  assert.deepEqual(await run(program, []), {
    code: 0,
    stderr: '',
    stdout:
      'cancel started: EBUSY\ncancel queued: ok\noutstanding: 6\n' +
      '5 cancelled at 0\n2 done at 10\n3 done at 10\n4 done at 10\n' +
      '6 done at 20\n1 done at 20\noutstanding: 0\nran at exit\n',
  });
});

test('the reference agrees with Node on programs with jobs', async () => {
  const grammars = ['pool_jobs', 'timeouts', 'immediates', 'ticks'];
  const { code, stdout } = await run(AUTHOR, ['compare', '20', ...grammars]);
  assert.equal(code, 0, stdout);
});
