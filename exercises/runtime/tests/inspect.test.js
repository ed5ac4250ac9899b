'use strict';
// Runs programs that print thousands of results on both runtimes, and demands
// the same lines from each.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { test } = require('node:test');

function linesFrom(runtime, program, args) {
  const file = `exercises/runtime/tests/programs/${program}`;
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 };
  return execFileSync(runtime, [file, ...args], options)
    .trimEnd()
    .split('\n');
}

function assertSameAsNode(program, ...args) {
  const expected = linesFrom(process.execPath, program, args);
  const actual = linesFrom('build/bin/mininode', program, args);
  assert.ok(expected.length >= 1000, `${program} printed too little`);
  for (const [i, line] of expected.entries()) {
    assert.equal(actual[i], line, `line ${i + 1} of ${program}`);
  }
  assert.equal(actual.length, expected.length);
}

test('generated values print as on Node', () => {
  assertSameAsNode('inspect_values.js', '1', '4000');
});

for (const topic of ['paths', 'encodings', 'buffers', 'numbers', 'equality']) {
  test(`${topic} give Node's result for every combination of inputs`, () => {
    assertSameAsNode('combinations.js', topic);
  });
}
