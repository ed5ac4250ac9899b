'use strict';
// What the grader promises about its verdicts, whatever the exercise.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { describe, test } = require('node:test');
const support = require('./support');

const { answerFolder, grade, readExercise, run, withCode } = support;

const immediate = readExercise('immediate');
const HEAD = '#include <stdio.h>\n#include <stdlib.h>';
const IN_QUEUE = 'void immediate_queue(';

async function gradeWith(code, head = HEAD) {
  const { source, line } = withCode(immediate, IN_QUEUE, code, head);
  return { line, source, ...(await grade(immediate, source)) };
}

function failedChecks(result) {
  return result.checks.filter((check) => check.status === 'failed');
}

describe('each fault has its own message and line', { concurrency: 2 }, () => {
  const FAULTS = [
    ['compile_error', /does not compile/, 'undeclared = 1;'],
    ['crash', /NULL pointer/, 'struct task *none = NULL; none->id = 1;'],
    ['crash', /outside an array/, 'char *p = malloc(4); p[4] = 0; free(p);'],
    ['crash', /freed twice/, 'char *p = malloc(4); free(p); free(p);'],
    ['crash', /signed integer overflow/, 'volatile int n = 2147483647; n++;'],
    ['crash', /js_is_null\(\) was given NULL/, 'js_is_null(NULL);'],
    ['crash', /assertion .*task == NULL/, 'assert(task == NULL);'],
    [
      'leak',
      /block of 24 bytes/,
      'void *volatile lost = malloc(24); lost = 0;',
    ],
    ['leak', /js_keep\(\) had no js_drop/, 'js_keep(js_object());'],
    [
      'crash',
      /freed while libuv still had its idle handle/,
      'uv_idle_t *t = malloc(sizeof *t); uv_idle_init(check.loop, t); free(t);',
    ],
    ['not_started', /immediate_queue\(\) has not/, 'NOT_STARTED();'],
    ['forbidden_call', /uses exit/, 'exit(0);'],
  ];
  for (const [kind, pattern, code] of FAULTS) {
    test(code, async () => {
      const head = `${HEAD}\n#include <assert.h>`;
      const { failure, line, status } = await gradeWith(
        `${code} // here`,
        head,
      );
      assert.equal(status, 'failed');
      assert.equal(failure.kind, kind, failure.message);
      assert.match(failure.message, pattern);
      assert.equal(failure.places[0].line, line);
    });
  }
});

describe('verdicts', { concurrency: 2 }, () => {
  test('a leak costs its own points and no others', async () => {
    const result = await gradeWith('js_keep(js_object());');
    assert.deepEqual(
      failedChecks(result).map((check) => check.kind),
      ['leak'],
    );
    assert.equal(
      result.score,
      result.max_score - failedChecks(result)[0].max_score,
    );
  });

  test('memory that a static variable still leads to is no leak', async () => {
    const code =
      'static char **all; if (!all) { all = malloc(8); *all = malloc(9); ++*all; }';
    assert.equal((await gradeWith(code)).status, 'passed');
  });

  test('printing the expected text does not pass, and is shown', async () => {
    const source = withCode(
      immediate,
      'void immediate_run_batch(',
      'puts("a\\nb\\033[2J"); uv_idle_stop(&idle); return;',
      HEAD,
    ).source;
    const { score, failure } = await grade(immediate, source);
    assert.equal(failure.kind, 'wrong_order');
    assert.match(failure.printed, /^a\nb\\x1b\[2J\n/);
    assert.ok(score <= 2, `it scored ${score}`);
  });

  test('a global cannot stand in for a function of libuv', async () => {
    const head =
      'int uv_async_send_count; int uv_loop_close(void *l) { return 1; }';
    const source = `#define uv_loop_close theirs\n#include <uv.h>\n#undef uv_loop_close\n${head}\n${immediate.solution}`;
    assert.equal((await grade(immediate, source)).status, 'passed');
  });

  test('a generated failure is shrunk, repeatable, and replays', async () => {
    const cwd = support.checkoutCopy();
    const loopbook = `${cwd}/build/bin/loopbook`;
    const manifest = `${cwd}/autograder/checks/immediate/manifest.json`;
    const whole = JSON.parse(fs.readFileSync(manifest, 'utf8'));
    const checks = whole.checks.filter(({ kind }) => kind === 'generated');
    fs.writeFileSync(manifest, JSON.stringify({ ...whole, checks }));

    const code = 'if (task->id == 3) { task_free(task); return; }';
    const from = answerFolder(
      immediate,
      withCode(immediate, IN_QUEUE, code).source,
    );
    const args = ['check', 'immediate', '--from', from, '--format', 'json'];
    const [first, second] = await Promise.all([
      run(loopbook, args),
      run('taskset', ['-c', '0', loopbook, ...args]),
    ]);
    assert.equal(first.stdout, second.stdout);
    const { failure } = JSON.parse(first.stdout).exercises[0];
    assert.match(failure.program, /^build\/failures\//);
    assert.equal(
      failure.source.match(/console\.log\('\w/g).length,
      3,
      failure.source,
    );
    const command = failure.replay.replace('./loopbook', 'build/bin/loopbook');
    const replay = await run('sh', ['-c', command], { cwd });
    const printed = failure.actual.slice(0, -1).map((line) => `${line.text}\n`);
    assert.equal(replay.stdout, printed.join(''));
  });

  test("a reference that fails a check is the grader's error", async () => {
    const copy = support.checkoutCopy();
    const check = immediate.checks.find(({ kind }) => kind === 'scenario');
    const file = `${copy}/autograder/checks/immediate/scenarios/${check.name}.json`;
    fs.writeFileSync(file, '{"default": ["not this", "[exit 0]"]}');
    const args = ['check', 'immediate', '--from', `${copy}/solutions`];
    const { code, stderr } = await run(`${copy}/build/bin/loopbook`, args);
    assert.equal(code, 3);
    assert.match(stderr, /the reference fails the check/);
  });
});

describe('files as people save them', { concurrency: 2 }, () => {
  const { source, line } = withCode(
    immediate,
    IN_QUEUE,
    'abort(); // here',
    HEAD,
  );
  const FORMS = {
    'CRLF and a byte-order mark': (text) =>
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'Latin-1, and no last newline': (text) =>
      Buffer.from(`${text}// caf\xe9`, 'latin1'),
  };
  for (const [name, save] of Object.entries(FORMS)) {
    test(name, async () => {
      assert.equal((await grade(immediate, save(immediate.solution))).code, 0);
      const { failure } = await grade(immediate, save(source));
      assert.equal(failure.places[0].line, line);
    });
  }

  test('UTF-16 and a huge file are refused by name', async () => {
    const wide = Buffer.from(`\uFEFF${immediate.solution}`, 'utf16le');
    assert.match((await grade(immediate, wide)).failure.message, /UTF-16/);
    const huge = immediate.solution + ' '.repeat(1 << 20);
    assert.match((await grade(immediate, huge)).failure.message, /1 MiB/);
  });
});
