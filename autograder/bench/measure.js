'use strict';
// Timing, and the tables that show it.

const { run } = require('../tests/support');

const REPEATS = 5;

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

// The median time on the wall, in seconds, of action(), which may be async.
async function timeOf(action, repeats = REPEATS) {
  const times = [];
  for (let i = 0; i < repeats; i++) {
    const start = performance.now();
    await action(i);
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

// Resolves to standard output. A run that goes wrong must not be timed.
async function succeed(program, args, options, expectedCode = 0) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== expectedCode) {
    throw new Error(`${program} ${args.join(' ')}: exit ${code}\n${stderr}`);
  }
  return stdout;
}

function row(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

function table(...headings) {
  console.log();
  row(...headings);
  console.log(`|${'---|'.repeat(headings.length)}`);
}

const seconds = (time) => `${time.toFixed(time < 0.1 ? 3 : 2)} s`;

module.exports = { median, row, seconds, succeed, table, timeOf };
