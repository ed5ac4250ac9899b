'use strict';
// ./loopbook grade, on small classes.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const {
  assertGrades,
  download,
  makeClass,
  readSheet,
  zip,
} = require('./class');
const { mock, queue, quickAssignment } = require('./mocks');
const { LOOPBOOK, folderWith, run } = require('./support');

const homework = quickAssignment('seed: 80417');
const right = queue.solution;
const wrong = right.replace('queue->ends.prev = link;', '');
const read = (file) => fs.readFileSync(file, 'utf8');
const words = (from, out, file = homework) => [
  'grade',
  from,
  '--out',
  out,
  '--assignment',
  file,
];

async function grade(from, out = folderWith({}), file = homework) {
  const ran = await run(LOOPBOOK, words(from, out, file));
  assert.equal(ran.code, 0, ran.stderr);
  return { out, ...ran, rows: readSheet(`${out}/grades.csv`) };
}

test('a messy and hostile class, from Canvas and from Moodle', async () => {
  const students = makeClass(null, [
    { source: right, score: 10 },
    { source: wrong, score: 0 },
  ]);
  const { out } = await grade(download('canvas', students));
  assertGrades(out, 'canvas', students);
  // The same sources need no second verdict, whoever's name is on them.
  const again = folderWith({ '.loopbook': '' });
  for (const { id } of students) {
    fs.cpSync(
      `${out}/results/élève_${id}.json`,
      `${again}/results/Élève, n°${id}_${id}.json`,
    );
  }
  await grade(download('moodle', students), again);
  assertGrades(again, 'moodle', students);
  const page = read(`${out}/overview.html`);
  assert.ok(page.includes(`of ${students.length} students graded`));
  assert.ok(page.includes(queue.checks[0].rule));
});

test('folders, clones and archives; copies; names that are text', async () => {
  const renamed = right.replaceAll('newest', 'last').replace(/\/\/.*/g, '');
  const from = folderWith({
    'clone/exercises/00-first-loop/queue.c': renamed,
    'clone/.git/HEAD': '',
    '=1+1,"<b>\x1b[2J/queue.c': right,
    'packed.zip': zip({ 'hw/queue.c': `${right}\nenum { own };` }),
    'linker/notes': '',
    'README.txt': '',
  });
  await run('tar', ['czf', 'tarred.tar.gz', 'clone'], { cwd: from });
  fs.symlinkSync(fs.realpathSync(`${queue.stem}.c`), `${from}/linker/queue.c`);
  const { out, rows, stdout, stderr } = await grade(from);
  assert.deepEqual(
    rows.map(({ student, total, remarks }) => [
      student,
      total,
      remarks.match(/published|a link/)?.[0],
    ]),
    [
      ['\'=1+1,"<b>\\x1b[2J', '10', 'published'],
      ['clone', '10', 'published'],
      ['linker', '0', 'a link'],
      ['packed', '10', undefined],
      ['tarred', '10', 'published'],
    ],
  );
  assert.match(stderr, /Skipped README.txt/);
  assert.ok(!(stdout + stderr).includes('\x1b'));
  assert.ok(read(`${out}/overview.html`).includes('&quot;&lt;b&gt;'));
  assert.equal(read(`${out}/sources/clone/queue.c`), renamed);
  assert.doesNotMatch(read(`${out}/feedback/clone.txt`), /80417|published/);
});

test('one student cannot include the work of another', async () => {
  const from = folderWith({ 'a/queue.c': right, 'b/queue.c': '' });
  fs.writeFileSync(`${from}/b/queue.c`, `#include "${from}/a/queue.c"`);
  const { out, rows } = await grade(from);
  assert.deepEqual(
    rows.map(({ total }) => total),
    ['10', '0'],
  );
  assert.match(read(`${out}/feedback/b.txt`), /Permission denied/);
});

test('resuming, regrading and GNU parallel agree', {
  timeout: 200000,
}, async () => {
  const from = folderWith({
    'a/queue.c': right,
    'b c/queue.c': wrong,
    'd/queue.c': mock('', 'sys(nanosleep, &(struct timespec){1});'),
  });
  const out = folderWith({});
  const first = spawn(LOOPBOOK, words(from, out), { stdio: 'ignore' });
  const ended = once(first, 'exit');
  while (!fs.existsSync(`${out}/results/a.json`)) await sleep(5);
  first.kill('SIGKILL');
  await ended;
  assert.match((await grade(from, out)).stdout, /afresh: [012]\./);
  const result = JSON.parse(read(`${out}/results/a.json`));
  assert.deepEqual([result.format, result.seed], [1, 80417]);
  assert.match(
    `${result.grader} ${result.exercises[0].source_hash}`,
    /^\w{16} \w{16}$/,
  );

  const apart = folderWith({});
  const input = (await run(LOOPBOOK, ['grade', from, '--list'])).stdout;
  const job = [LOOPBOOK, ...words(from, apart), '--only', '{}'];
  const env = { ...process.env, PARALLEL_HOME: folderWith({}) };
  const jobs = await run('parallel', ['--quote', ...job], { input, env });
  assert.equal(jobs.code, 0, jobs.stderr);
  assert.match((await grade(from, apart)).stdout, /afresh: 0\./);
  assert.equal(read(`${apart}/grades.csv`), read(`${out}/grades.csv`));

  fs.writeFileSync(`${from}/b c/queue.c`, `${right}\n`);
  const { stdout } = await grade(from, out);
  assert.match(stdout, /^Moved: b c, queue: 0 -> 10\n.*afresh: 1\./);
});

test('input that cannot be a class is refused, and nothing is lost', async () => {
  const one = folderWith({ 'a/queue.c': right });
  const used = folderWith({ 'grades.csv': 'mine' });
  for (const [from, out, says] of [
    [one, used, /has other files in it/],
    [one, `${one}/out`, /among the submissions/],
    [`${one}/a`, folderWith({}), /one student's work/],
    [`${one}/a/queue.c`, folderWith({}), /cannot be read as an archive/],
    [folderWith({}), folderWith({}), /holds no student/],
  ]) {
    const ran = await run(LOOPBOOK, words(from, out));
    assert.equal(ran.code, 2);
    assert.match(ran.stderr, says);
  }
  assert.equal(read(`${used}/grades.csv`), 'mine');
});
