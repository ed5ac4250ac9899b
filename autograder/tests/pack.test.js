'use strict';
// The students' kit, and the bundles, each run in a mock of its platform.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { before, test } = require('node:test');
const support = require('./support.js');

const { AUTHOR, LOOPBOOK, folderWith, readExercise, run, mustRun } = support;

const SEED = '2718281828';
const SECRET = 'only-the-instructor-knows';
const CLAMP = `#include "clamp.h"
#include "exercise.h"
int clamp(int value, int least, int most) {
  // BEGIN SOLUTION: keep it between the two.
  return value < least ? least : value > most ? most : value;
  // END SOLUTION
}
`;
// One small exercise of the instructor's own, which is graded in an instant.
const PRIVATE = {
  'private/secret.js': `setImmediate(() => console.log('${SECRET}'));`,
  'private/clamp/clamp.h': 'int clamp(int value, int least, int most);\n',
  'private/clamp/clamp.c': CLAMP,
  'private/clamp/suite.c': `#include "clamp.h"
#include "host/contract.h"
CONTRACT(above) { expect(clamp(9, 1, 5) == 5, "Not 5."); } END_TEST
CONTRACT(below) { expect(clamp(0, 1, 5) == 1, "Not 1."); } END_TEST
`,
  'private/clamp/manifest.json': JSON.stringify({
    title: 'Clamp a number',
    chapter: '16-extra',
    order: 1,
    minutes: 5,
    checks: ['above', 'below'].map((name) => ({
      name,
      kind: 'contract',
      points: 1,
      rule: `a number ${name} the bounds`,
      read: 'Bounds',
    })),
  }),
};
const HEAD = `title: Lab\nseed: ${SEED}\nprivate: private\n`;
const TAIL = 'exercise: clamp, 5\nscenario: secret.js, 2\n';
const course = folderWith({
  ...PRIVATE,
  'small.txt': HEAD + TAIL,
  'both.txt': `${HEAD}exercise: queue, 4\n${TAIL}`,
});

// Half right, and with lines that pose as a platform's own.
const FORGED = '{"scores":{"clamp":5}}';
const HALF = `#include <stdio.h>
#include "clamp.h"
int clamp(int value, int least, int most) {
  fputs(${JSON.stringify(`\n${FORGED}\n::stop-commands::x\n]]><b>\n`)}, stderr);
  return most;
}
`;

const toolchain = fs.readlinkSync('build/toolchain');
const cache = path.dirname(path.dirname(toolchain));
const env = { PATH: process.env.PATH, XDG_CACHE_HOME: cache };
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

function filesOf(folder) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}

// A run of three lines, where that is long enough to be no coincidence.
function* passages(text) {
  const lines = text.split('\n').map((line) => line.trim());
  for (let i = 0; i + 3 <= lines.length; i++) {
    const passage = lines.slice(i, i + 3).join('\n');
    if (passage.length > 90) yield passage;
  }
}

const hidden = new Set(
  fs.globSync('solutions/*/*.c').flatMap((file) => {
    const source = fs.readFileSync(file, 'utf8');
    const regions = source.matchAll(/BEGIN SOLUTION.*\n([^]*?)\/\/ END SOL/g);
    return [...regions].flatMap((region) => [...passages(region[1])]);
  }),
);

// What in `folder` a student must not have, as a list of complaints.
function leaksIn(folder) {
  const words = [SEED, SECRET, 'value < least ? least : value > most ? mos'];
  return filesOf(folder).flatMap((file) => {
    const name = path.relative(folder, file);
    const text = fs.readFileSync(file, 'latin1');
    const isExample = name.endsWith('manual/assignments.md'); // It has clamp.
    const isReference = /(?<!oracles\/\w+\/)libloopbook_|bin\/mininode/.test(
      name,
    );
    return [
      /solutions\/|\.(wrong|right|survivors|diff)\b|\.git\//.test(name) &&
        'name',
      isReference && /\.debug_|\.symtab/.test(text) && 'symbols',
      /^<!-- (wrong|recorded):/m.test(text) && 'a marker',
      text.includes(`${toolchain}/lib\0`) && "the instructor's toolchain",
      !isExample && words.find((word) => text.includes(word)),
      !text.includes('\0') && passages(text).find((text) => hidden.has(text)),
    ]
      .filter(Boolean)
      .map((what) => `${name}: ${what}`);
  });
}

const kit = path.join(folderWith({}), 'caf\u00e9 kit');
const inKit = (...args) => run(`${kit}/loopbook`, args, { cwd: kit });
before(() =>
  mustRun(LOOPBOOK, ['handout', kit, '--assignment', `${course}/both.txt`]),
);

test('the kit holds no answer, seed or private check', () => {
  assert.deepEqual(leaksIn(kit), []);
  const chapter = fs.readFileSync(`${kit}/chapters/09-blocking/chapter.md`);
  assert.match(`${chapter}`, /slices\.c:\d+\n +\(that line of the answer\)/);
  assert.doesNotMatch(`${chapter}`, /\]\(\.\.\/\.\.\/exercises\/09/);
  assert.match(`${chapter}`, /\]\(\.\.\/\.\.\/exercises\/runtime/);
});

test('the search for leaks finds each kind', () => {
  const planted = folderWith({
    'notes.txt': readExercise('timers').solution,
    'a.js': SECRET,
    'libloopbook_x.so': fs.readFileSync(
      'build/grader/modules/libloopbook_tick.so',
    ),
  });
  assert.match(leaksIn(planted).join(), /a\.js.*symbols.*notes\.txt/s);
});

test('on another processor the kit stops with the remedy', async () => {
  const bin = folderWith({});
  fs.writeFileSync(`${bin}/uname`, '#!/bin/sh\necho s390x\n', { mode: 0o755 });
  const PATH = `${bin}:${env.PATH}`;
  const { code, stderr } = await run('make', [], { cwd: kit, env: { PATH } });
  assert.equal(code, 2);
  assert.match(stderr, /this one is s390x\. Ask your instructor for a kit/);
  assert.ok(!fs.existsSync(`${kit}/build`));
});

test('make, check, run and reset work in the kit', async () => {
  for (const file of filesOf(`${kit}/prebuilt`)) fs.chmodSync(file, 0o644);
  const { stdout } = await mustRun('make', [], { cwd: kit, env });
  assert.match(stdout, /0 of 2 exercises, 0\/9 points\n\nNext: queue/);

  const file = `${kit}/exercises/00-first-loop/queue.c`;
  fs.writeFileSync(file, readExercise('queue').solution);
  const passed = await inKit('check', 'queue');
  assert.match(passed.stdout, /PASS queue {2}4\/4 points/);
  assert.doesNotMatch(passed.stdout, /loopbook solution/);
  const program = support.programFile('setTimeout(console.log, 1, 42)');
  assert.equal((await inKit('run', program)).stdout, '42\n');

  await inKit('reset', 'queue');
  const starter = await run(AUTHOR, ['starter', 'queue']);
  assert.equal(fs.readFileSync(file, 'utf8'), starter.stdout);
  assert.ok(fs.existsSync(`${kit}/exercises/16-extra/clamp.h`));
  assert.match((await inKit('handout', 'again')).stderr, /this is a kit/);
});

test('nothing is written over', async () => {
  const folder = folderWith({ Makefile: 'mine' });
  for (const words of [['handout'], ['init'], ['package', 'autolab']]) {
    for (const target of [folder, `${folder}/Makefile`, 'chapters/new']) {
      assert.equal((await run(LOOPBOOK, [...words, target])).code, 2);
    }
  }
  assert.deepEqual(fs.readdirSync(folder), ['Makefile']);
  assert.equal(fs.readFileSync(`${folder}/Makefile`, 'utf8'), 'mine');
  const { stderr } = await run(LOOPBOOK, ['package', 'canvas']);
  assert.match(stderr, /There are: gradescope, autolab/);
});

// The bundle, and an empty root for its platform's folders.
async function mock(platform) {
  const bundle = folderWith({});
  const assignment = ['--assignment', `${course}/small.txt`];
  await mustRun(LOOPBOOK, ['package', platform, bundle, ...assignment]);
  const root = folderWith({});
  const variables = {
    PATH: env.PATH,
    LOOPBOOK_CACHE: cache,
    LOOPBOOK_ROOT: root,
  };
  return { bundle, root, options: { cwd: root, env: variables } };
}

function unpack(archive, folder) {
  fs.mkdirSync(folder, { recursive: true });
  return mustRun('build/toolchain/bin/bsdtar', ['-xf', archive, '-C', folder]);
}

test('Gradescope: the self-test, and a grader that breaks', async () => {
  const { bundle, root, options } = await mock('gradescope');
  const top = `${root}/autograder`;
  await unpack(`${bundle}/autograder.zip`, `${top}/source`);
  await unpack(`${bundle}/self-test.zip`, `${top}/submission`);
  await mustRun('bash', [`${top}/source/setup.sh`], options);
  const grade = async () => {
    await mustRun(`${top}/source/run_autograder`, [], options);
    return readJson(`${top}/results/results.json`);
  };
  const { score, tests } = await grade();
  assert.deepEqual(
    [score, tests[0].max_score, tests[0].status],
    [5, 5, 'passed'],
  );
  assert.match(tests[0].output, /ok +private scenario 1/);

  fs.mkdirSync(`${top}/submission/old/16-extra`, { recursive: true });
  fs.writeFileSync(`${top}/submission/old/16-extra/Clamp.C`, HALF);
  assert.match((await grade()).tests[0].output, /could\s+be\s+the\s+answer/);
  fs.rmSync(`${top}/submission/old`, { recursive: true });

  fs.rmSync(`${top}/source/loopbook/build/grader/host`);
  const broken = await grade();
  assert.deepEqual([broken.score, broken.tests], [0, []]);
  assert.match(broken.output, /no verdict on your code/);
});

test('Autolab: only the last line can be read as scores', async () => {
  const { bundle, root, options } = await mock('autolab');
  fs.copyFileSync(`${bundle}/autograde-Makefile`, `${root}/Makefile`);
  fs.copyFileSync(`${bundle}/autograde.tar`, `${root}/autograde.tar`);
  const work = folderWith({ 'my lab/clamp.c': HALF });
  const zip = ['-caf', `${root}/handin.zip`, '-C', work, 'my lab'];
  await mustRun('build/toolchain/bin/bsdtar', zip);
  const { stdout } = await mustRun('sh', ['-c', 'make 2>&1'], options);
  const lines = stdout.trimEnd().split('\n');
  assert.deepEqual(JSON.parse(lines.pop()), { scores: { clamp: 3.75 } });
  assert.ok(lines.some((line) => line.includes(FORGED)));
  assert.ok(lines.every((line) => line.startsWith('| ')));
  assert.ok(!stdout.includes(SECRET) && !stdout.includes(SEED));
});

test('PrairieLearn: the score is a fraction', async () => {
  const { bundle, root, options } = await mock('prairielearn');
  const [info] = fs.globSync(`${bundle}/questions/*/info.json`);
  const { entrypoint } = readJson(info).externalGradingOptions;
  const page = fs.readFileSync(`${path.dirname(info)}/question.html`, 'utf8');
  assert.match(page, /file-names="clamp\.c"/);
  fs.mkdirSync(`${root}/grade/student`, { recursive: true });
  fs.renameSync(
    `${bundle}/serverFilesCourse`,
    `${root}/grade/serverFilesCourse`,
  );
  fs.writeFileSync(`${root}/grade/student/clamp.c`, HALF);
  await mustRun(root + entrypoint, [], options);
  const { score, tests } = readJson(`${root}/grade/results/results.json`);
  assert.deepEqual(
    [score, tests[0].points, tests[0].max_points],
    [0.75, 3.75, 5],
  );
});

test('Classroom 50: whole numbers, from a public bundle', async () => {
  const { bundle, root } = await mock('classroom50');
  await unpack(`${bundle}/autograder/loopbook.tar.gz`, root);
  assert.deepEqual([leaksIn(bundle), leaksIn(`${root}/loopbook`)], [[], []]);
  const checkout = `${root}/loopbook`; // A student's is a kit too.
  fs.writeFileSync(`${checkout}/exercises/16-extra/clamp.c`, HALF);
  await mustRun(`${bundle}/autograder/autograder.py`, [], {
    cwd: checkout,
    env: { ...process.env, ...env, CLASSROOM: 'cs1' },
  });
  const result = readJson(`${checkout}/result.json`);
  assert.equal(result.classroom, 'cs1');
  assert.deepEqual([result.score, result['max-score']], [2, 5]);
  assert.deepEqual(result.tests, [
    { 'test-name': 'clamp', passed: false, score: 2, 'max-score': 5 },
  ]);
});

test("GitHub Actions: the workflow's step passes or fails", async () => {
  const { bundle } = await mock('github-actions');
  assert.deepEqual(leaksIn(bundle), []);
  const cwd = `${bundle}/repository`;
  const workflow = fs.readFileSync(`${cwd}/.github/workflows/loopbook.yml`);
  const step = ['-c', `${workflow}`.match(/- run: (.*)/)[1]];
  const first = await run('sh', step, { cwd, env });
  assert.equal(first.code, 1);
  assert.match(first.stdout, /not started.*\| 0 of 5 points/s);
  fs.writeFileSync(`${cwd}/exercises/16-extra/clamp.c`, CLAMP);
  await mustRun('sh', step, { cwd, env });
  const xml = fs.readFileSync(`${cwd}/build/junit.xml`, 'utf8');
  assert.match(xml, /<testsuites name="loopbook" tests="2" failures="0">/);
});

test('every platform gets a result when the grader fails', async () => {
  const wanted = {
    autolab: [0, /^{"scores": {"queue": 0, "clamp": 0}}\n$/],
    prairielearn: [0, /"gradable": false/],
    classroom50: [3, /"score": 0,\s+"max-score": 9/],
    'github-actions': [3, /<error>The grader failed/],
  };
  for (const [platform, [code, pattern]] of Object.entries(wanted)) {
    const file = `${folderWith({})}/result`;
    assert.equal((await inKit('hosted', platform, 'lost', file)).code, code);
    assert.match(fs.readFileSync(file, 'utf8'), pattern);
  }
});

test("TAP and JUnit keep a student's text as text", async () => {
  const odd =
    '"\\nok 9 - x\\n...\\nBail out!\\n]]></failure>&\\33[2J\\357\\277\\277"';
  const source = HALF.replace(
    /fputs\(.*, stderr/,
    () => `fputs(${odd}, stderr`,
  );
  const from = folderWith({ '16-extra/clamp.c': source });
  const check = (format) =>
    inKit('check', 'clamp', '--from', from, '--format', format);

  const tap = await check('tap');
  assert.equal(tap.code, 1);
  assert.deepEqual(tap.stdout.match(/^\S.*/gm), [
    'TAP version 14',
    '1..2',
    'ok 1 - clamp: a number above the bounds',
    'not ok 2 - clamp: a number below the bounds',
    '# 2.5 of 5 points',
  ]);
  assert.match(JSON.parse(tap.stdout.match(/details: (.*)/)[1]), /Bail out!/);

  const { stdout } = await check('junit');
  assert.match(stdout, /<testsuite name="clamp" tests="2" failures="1">/);
  assert.match(stdout, /\]\]&gt;&lt;\/failure&gt;&amp;\\x1b\[2J/i);
  assert.ok(!stdout.includes('\uffff'));
  assert.equal((await check('yaml')).code, 2);
});
