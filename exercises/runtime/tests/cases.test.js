'use strict';
// Each program under cases/ has beside it, as NAME.out, what real Node prints
// and how it exits.
//
// A few of them rely on a margin of some milliseconds, which a busy machine can
// take away. So they run in virtual time, with sanitizers. Those that use no
// timer also run on the mininode that people use.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { describe, test } = require('node:test');
const {
  LOOPBOOK,
  MININODE,
  run,
} = require('../../../autograder/tests/support');

// CASES=timers narrows the test to one topic.
const topics = `exercises/runtime/tests/cases/${process.env.CASES ?? '*'}`;

async function expectOutput(expected, program, args) {
  const { code, stdout, stderr } = await run(program, args);
  assert.equal(`${stdout}[exit ${code}]\n`, expected, stderr);
  assert.doesNotMatch(stderr, /Sanitizer|runtime error|^loopbook:/m);
}

describe('cases', { concurrency: 2 }, () => {
  for (const recording of fs.globSync(`${topics}/{*,*/main}.out`).sort()) {
    const stem = recording.replace(/\.out$/, '');
    const file = [`${stem}.js`, `${stem}.mjs`, `${stem}/main.js`].find(
      fs.existsSync,
    );
    test(file, async () => {
      const expected = fs.readFileSync(recording, 'utf8');
      await expectOutput(expected, LOOPBOOK, [
        'run',
        file,
        '--schedule=default',
      ]);
      if (!/timeout|interval/i.test(fs.readFileSync(file, 'utf8'))) {
        await expectOutput(expected, MININODE, [file]);
      }
    });
  }
});
