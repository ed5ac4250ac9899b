'use strict';
// The standard that every exercise meets.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { describe, test } = require('node:test');
const { AUTHOR, LOOPBOOK, allExercises, grade, run } = require('./support');

function filesIn(folder) {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
}

function testAnswers(exercise) {
  test('the solution gets full marks, in at least 50 runs', async () => {
    const result = await grade(exercise, exercise.solution);
    assert.deepEqual(result.failure, undefined);
    assert.equal(result.score, result.max_score);
    assert.equal(result.warnings, '');
    assert.ok(result.runs >= 50, `only ${result.runs} runs`);
  });

  test('the starter compiles cleanly, is not started, and gets 0', async () => {
    const starter = await run(AUTHOR, ['starter', exercise.name]);
    const result = await grade(exercise, starter.stdout);
    assert.equal(result.warnings, '');
    assert.deepEqual([result.status, result.score], ['not_started', 0]);
  });

  test('an empty file gets 0', async () => {
    const result = await grade(exercise, '');
    assert.deepEqual([result.status, result.score], ['failed', 0]);
  });

  const others = filesIn(`${exercise.stem}.right`);
  test('there is another right answer', () => assert.ok(others.length > 0));
  for (const file of others) {
    test(`${exercise.name}: ${file} passes`, async () => {
      const source = fs.readFileSync(`${exercise.stem}.right/${file}`);
      const result = await grade(exercise, source, '--seed', '2');
      assert.deepEqual(result.failure, undefined);
      assert.equal(result.status, 'passed');
    });
  }
}

function testMistakes(exercise) {
  const files = filesIn(`${exercise.stem}.wrong`);
  test('there are five mistakes', () => assert.ok(files.length >= 5));
  for (const file of files) {
    const mistake = file.replace(/\.diff$/, '');
    test(`${exercise.name}: ${mistake} fails, and its rule is named`, async () => {
      const diff = fs.readFileSync(`${exercise.stem}.wrong/${file}`, 'utf8');
      const args = ['wrong', exercise.name, mistake, '--format', 'json'];
      const { code, stdout, stderr } = await run(AUTHOR, args);
      assert.equal(code, 1, stderr || 'it passed');
      const { failure, score, max_score: most } = JSON.parse(stdout);
      assert.ok(score < most);
      const isAboutRule = !/crash|_error|_call|_started/.test(failure.kind);
      const named = isAboutRule ? failure.check : failure.kind;
      assert.equal(named, /^Breaks: (.*)$/m.exec(diff)[1], failure.message);
      const says = /^Says: (.*)$/m.exec(diff)?.[1];
      if (says !== undefined || !isAboutRule) {
        assert.ok(failure.message.includes(says), failure.message);
      }
    });
  }
}

function testMaterial(exercise) {
  test('there are three hints, each stronger than the last', async () => {
    const { stdout } = await run(LOOPBOOK, ['hint', exercise.name, '3']);
    assert.match(
      stdout,
      /hint 3 of 3\n\n1\. Question\..*\n2\. Idea\..*\n3\. Plan\./s,
    );
  });

  test('the chapter has its time and every section that it cites', () => {
    const file = `chapters/${exercise.chapter}/chapter.md`;
    const chapter = fs.readFileSync(file, 'utf8');
    const time = `**Exercise \`${exercise.name}\`** (about ${exercise.minutes} minutes)`;
    assert.ok(chapter.includes(time), `no "${time}"`);
    const titles = [...chapter.matchAll(/^## [\d.]+ (.*)$/gm)].map((m) => m[1]);
    for (const check of exercise.checks) {
      assert.ok(titles.includes(check.read), `no section "${check.read}"`);
    }
  });

  test('it has every kind of check, and the one for leaks is last', () => {
    const kinds = exercise.checks.map((check) => check.kind);
    assert.equal(new Set(kinds).size, 4);
    assert.equal(kinds.indexOf('leaks'), kinds.length - 1);
  });

  test('the file is short, and the learner writes 15 to 120 lines', () => {
    assert.ok(exercise.solution.split('\n').length < 300);
    const regions = exercise.solution.match(/BEGIN SOLUTION.*?END SOLUTION/gs);
    const lines = regions.flatMap((region) => region.split('\n').slice(1, -1));
    const count = lines.filter((line) => line.trim() !== '').length;
    assert.ok(count >= 15 && count <= 120, `${count} lines`);
  });
}

function testAgainstNode(exercise) {
  test('the recordings are what Node prints now', async () => {
    const result = await run(AUTHOR, ['record', exercise.name, 'verify']);
    assert.deepEqual(result, { code: 0, stdout: '', stderr: '' });
  });

  test('the reference agrees with Node on generated programs', async () => {
    const args = ['compare', '12', '--only', exercise.name];
    const { code, stdout, stderr } = await run(AUTHOR, args);
    assert.equal(code, 0, stdout + stderr);
  });
}

for (const exercise of allExercises()) {
  describe(exercise.name, () => {
    testAnswers(exercise);
    testMistakes(exercise);
    testMaterial(exercise);
    testAgainstNode(exercise);
  });
}
