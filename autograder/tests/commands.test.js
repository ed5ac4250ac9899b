'use strict';
// The commands, as a learner uses them, in a copy of the checkout whose path has
// a space and an accent.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { before, test } = require('node:test');
const support = require('./support');

const { programFile, readExercise } = support;

const queue = readExercise('queue');
let fileOf;
let loopbook;
before(async () => {
  ({ fileOf, loopbook } = await support.workbook('queue', 'checkpoint'));
});

test('a newcomer gets a demonstration on one screen', async () => {
  const { code, stdout } = await loopbook('welcome');
  assert.equal(code, 0);
  assert.match(
    stdout,
    /Puzzle.*Answer.*FAIL checkpoint.*0 of 2 .*Next: queue/s,
  );
  const lines = stdout.split('\n');
  assert.ok(
    lines.length <= 32 && lines.every((line) => line.length <= 80),
    stdout,
  );
});

test('a starter is not started', async () => {
  const { code, stdout } = await loopbook('check', 'queue');
  assert.equal(code, 1);
  assert.match(stdout, /^TODO queue {2}not started.*queue_push\(\)/s);
});

test('hints come one at a time', async () => {
  for (const count of [1, 2, 3, 3]) {
    const { stdout } = await loopbook('hint');
    assert.match(stdout, new RegExp(`^queue: hint ${count} of 3`));
    assert.equal(stdout.match(/^\d\. /gm).length, count);
  }
});

test('progress follows the file, edit by edit', async () => {
  fs.writeFileSync(
    fileOf('queue'),
    queue.solution.replace('link->next = NULL;', ''),
  );
  const failed = await loopbook('check');
  assert.equal(failed.code, 1);
  assert.match(
    failed.stdout,
    /FAIL queue.*Edit +exercises\/00-first-loop\/queue\.c/s,
  );

  fs.writeFileSync(fileOf('queue'), queue.solution);
  assert.match(
    (await loopbook('list')).stdout,
    /done +queue.*1 of 2 .*Next: checkpoint/s,
  );
  assert.doesNotMatch((await loopbook('welcome')).stdout, /Puzzle/);
  for (const name of [
    '0',
    '00-first-loop',
    'exercises/00-first-loop/queue.c',
  ]) {
    const { code, stdout } = await loopbook('check', name, '--format=json');
    const { score, max_score: most, exercises } = JSON.parse(stdout);
    assert.deepEqual([code, score, exercises[0].name], [0, most, 'queue']);
  }
});

test("run uses the reference, the learner's files or Node", async () => {
  const file = programFile(
    'setImmediate(() => console.log(process.title, process.argv[2])); process.exitCode = 5;',
  );
  for (const options of [[], ['--mine'], ['--schedule', 'default']]) {
    const { code, stdout } = await loopbook(
      'run',
      file,
      ...options,
      '--',
      '-x',
    );
    assert.deepEqual([code, stdout], [5, 'mininode -x\n']);
  }
  for (const options of [[], ['--schedule', 'default']]) {
    const { code, stdout } = await loopbook(
      'run',
      '--node',
      file,
      ...options,
      'y',
    );
    assert.equal(code, 5);
    assert.match(stdout, /\/node y\n$/);
  }
  fs.writeFileSync(
    fileOf('queue'),
    queue.solution
      .replace('return oldest;', 'puts("mine"); return oldest;')
      .replace('#include', '#include <stdio.h>\n#include'),
  );
  const mine = await loopbook('run', file, '--mine');
  assert.match(mine.stdout, /^mine$/m);
  assert.match(mine.stderr, /your own: queue\n/);
});

test('a crash under --mine shows its line, from any folder', async () => {
  const crash = 'free(link); // here';
  const head = '#include <stdlib.h>';
  const { source, line } = support.withCode(
    queue,
    'void queue_push(',
    crash,
    head,
  );
  fs.writeFileSync(fileOf('queue'), source);
  const program = `${fileOf('queue')}/../../../build/bin/loopbook`;
  const args = ['run', programFile('setImmediate(() => {});'), '--mine'];
  const { stderr } = await support.run(path.normalize(program), args, {
    cwd: '/',
  });
  assert.match(stderr, new RegExp(`in queue_push \\S*queue\\.c:${line}\n`));
});

test('a schedule decides a race, on mininode and on Node alike', async () => {
  const file = programFile(
    "setTimeout(console.log, 0, 'timer'); setImmediate(console.log, 'immediate');",
  );
  const ORDERS = {
    default: 'immediate\ntimer\n',
    'start+1': 'timer\nimmediate\n',
  };
  for (const [schedule, order] of Object.entries(ORDERS)) {
    for (const runtime of [[], ['--node']]) {
      const result = await loopbook(
        'run',
        file,
        '--schedule',
        schedule,
        ...runtime,
      );
      assert.equal(result.stdout, order);
    }
  }
});

test('bad usage exits with 2 and says what is wrong', async () => {
  const MISUSES = [
    [['chek'], /no command "chek"/],
    [['check', 'nonsense'], /no exercise or chapter.*queue, checkpoint/s],
    [['check', '--seed', '-1'], /--seed takes a whole number/],
    [['check', '--format', 'xml'], /--format takes/],
    [['check', '--from', 'nowhere'], /nowhere: No such file/],
    [['check', '--mine'], /no option --mine/],
    [['check', '--seed'], /--seed needs a value/],
    [['hint', 'queue', '4'], /numbered 1 to 3/],
    [['run'], /too few arguments/],
    [['run', 'missing.js'], /missing\.js: No such file/],
    [['run', 'Makefile', '--schedule', 'start+0'], /is not a schedule/],
    [['run', 'Makefile', '--node', '--mine'], /--node runs real Node/],
  ];
  for (const [args, pattern] of MISUSES) {
    const { code, stdout, stderr } = await loopbook(...args);
    assert.deepEqual([code, stdout], [2, ''], args.join(' '));
    assert.match(stderr, pattern);
  }
});
