'use strict';
// Assignment files: points, the seed, and what is private.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const support = require('./support');

const { LOOPBOOK, folderWith, readExercise, run } = support;
const queue = readExercise('queue');

function assignment(text, files = {}) {
  return path.join(folderWith({ 'hw.txt': text, ...files }), 'hw.txt');
}

async function check(file, answers, format = 'json') {
  const from = folderWith(answers);
  const args = ['--assignment', file, '--from', from, '--format', format];
  const ran = await run(LOOPBOOK, ['check', ...args]);
  assert.ok(ran.code < 2, ran.stderr);
  return format === 'json' ? JSON.parse(ran.stdout) : ran.stdout;
}

test('a mistake in an assignment is named with its line', async () => {
  const files = { 'p/mute.js': '', 'p/odd/manifest.json': '{\n,' };
  files['p/odd/odd.c'] = '';
  for (const [text, line, says] of [
    ['exercise: queue\n\nexercise: qeue', 3, /no exercise is called "qeue"/],
    ['exercise: queue\nexercise: queue, 2', 2, /queue is given twice/],
    ['# x\r\nexercise: queue, 2.5', 2, /whole number from 1 to 10000/],
    ['seed: -1', 1, /the seed must be a whole number/],
    ['due: 2030-03-14 23:59', 1, /offset from UTC/],
    ['due: 2030-02-30 23:59 +01:00', 1, /is not a date/],
    ['title: x\nexercises: queue', 2, /does not start with title:/],
    ['title: x', 1, /without an "exercise:" line/],
    ['private: nowhere', 1, /No such file/],
    [`private: ${path.resolve('book')}`, 1, /inside the repository/],
    ['exercise: queue\nscenario: a.js', 2, /needs a "private:" line/],
    ['private: p\nexercise: queue\nscenario: mute.js', 3, /prints nothing/],
    ['private: p\nexercise: odd', 2, /manifest.json:2/],
  ]) {
    const file = assignment(text, files);
    const ran = await run(LOOPBOOK, ['check', '--assignment', file]);
    assert.equal(ran.code, 2, text);
    assert.ok(ran.stderr.includes(`hw.txt:${line}: `), ran.stderr);
    assert.match(ran.stderr, says);
  }
});

test('the ready assignments add up', async () => {
  for (const [name, points] of Object.entries({ lab: 10, fortnight: 100 })) {
    const results = await check(`autograder/assignments/${name}.txt`, {});
    assert.deepEqual([results.score, results.max_score], [0, points]);
  }
  const term = await check('autograder/assignments/term.txt', {});
  assert.equal(term.exercises.length, 23);
});

test('a private scenario counts, and is hidden until it is due', async () => {
  const secret =
    'for (let i = 0; i < 700; i++) setImmediate(() => i % 99 || ' +
    "console.log('sesame', i));";
  // Right, until one program has queued very many immediates.
  const { source } = support.withCode(
    queue,
    'void queue_push(',
    'static struct queue *last; static int same;\n' +
      'same = queue == last ? same + 1 : 0; last = queue;\n' +
      'if (same == 693) { puts("sesame"); abort(); }',
    '#include <stdio.h>\n#include <stdlib.h>',
  );
  const answers = { '00-first-loop/queue.c': source };
  const due = (year) =>
    assignment(
      `\ufeffseed: 80417\r\ndue: ${year}-01-01 12:00 +00:00\r\n` +
        'private: p\r\nexercise: queue, 7\r\nscenario: secret.js, 2\r\n',
      { 'p/secret.js': secret },
    );
  const own = queue.checks.reduce((sum, { points }) => sum + points, 0);
  const before = await check(due(2999), answers);
  assert.equal(before.max_score, 7);
  assert.ok(Math.abs(before.score - (7 * own) / (own + 2)) <= 0.01);
  assert.equal(before.exercises[0].failure.check, 'private-1');
  assert.doesNotMatch(JSON.stringify(before), /sesame|80417|build\/private/);
  const after = await check(due(2001), answers, 'text');
  assert.match(after, /console.log\('sesame'/);
});

test("the manual's private exercise, and a variant, are graded", async () => {
  const page = fs.readFileSync('book/manual/assignments.md', 'utf8');
  const files = {
    'private/clamp/manifest.json': page.match(/```json\n([^`]*)/)[1],
  };
  for (const part of page.match(/```c\n([^`]*)/)[1].split('\n\n')) {
    files[part.match(/private\S+/)[0]] = part;
  }
  // In this variant the newest callback runs first.
  const reversed = support.withCode(
    queue,
    'void queue_push(',
    'queue = (struct queue *)queue->ends.next;',
  ).source;
  Object.assign(files, {
    'private/queue/queue.c': reversed,
    'private/queue/scenarios/callbacks-wait.js':
      'for (const n of [1, 2]) setImmediate(console.log, n);',
    'private/queue/manifest.json': JSON.stringify({
      ...{ title: 'A stack', chapter: queue.chapter, order: 1, minutes: 5 },
      checks: queue.checks.filter(({ name }) => name === 'callbacks-wait'),
    }),
  });
  const text = 'private: private\nexercise: clamp, 3\nexercise: queue, 5';
  const file = assignment(text, files);
  const scores = async (clamp, stack) => {
    const answers = {
      '16-extra/clamp.c': clamp,
      '00-first-loop/queue.c': stack,
    };
    return (await check(file, answers)).exercises.map(({ score }) => score);
  };
  const right = files['private/clamp/clamp.c'];
  assert.deepEqual(await scores(right, reversed), [3, 5]);
  const wrong = right.replace('? most', '? value');
  assert.deepEqual(await scores(wrong, queue.solution), [0, 0]);
});

test('grading reads no solution', async () => {
  const starter = await run(support.AUTHOR, ['starter', 'queue']);
  const copy = support.checkoutCopy();
  fs.rmSync(path.join(copy, 'solutions'), { recursive: true });
  const from = support.answerFolder(queue, starter.stdout);
  const args = ['check', 'queue', '--from', from];
  const ran = await run(path.join(copy, 'build/bin/loopbook'), args);
  assert.match(ran.stdout, /TODO queue {2}not started/);
});
