'use strict';
// `make soak`: grades every right and wrong answer on a quiet machine, then
// again and again beside eight busy loops. No verdict may differ in any way.
//
// Usage: soak.js [VERDICTS]

const { spawn } = require('node:child_process');
const fs = require('node:fs');
const {
  AUTHOR,
  LOOPBOOK,
  allExercises,
  answerFolder,
  forEach,
  run,
} = require('./support');

const BUSY_LOOPS = 8;
const AT_ONCE = 12;

function commandsFor(exercise) {
  const { name, stem } = exercise;
  const right = [`${stem}.c`, ...fs.globSync(`${stem}.right/*.c`)].map(
    (file) => {
      const from = answerFolder(exercise, fs.readFileSync(file));
      return [LOOPBOOK, ['check', name, '--from', from, '--format=json']];
    },
  );
  const wrong = fs.readdirSync(`${stem}.wrong`).map((file) => {
    const mistake = file.replace(/\.diff$/, '');
    return [AUTHOR, ['wrong', name, mistake, '--format=json']];
  });
  return [...right, ...wrong];
}

async function verdictOf(command) {
  const { code, stdout, stderr } = await run(...command);
  return `exit ${code}\n${stdout}${stderr}`;
}

function firstDifference(quiet, loaded) {
  const [before, after] = [quiet.split('\n'), loaded.split('\n')];
  const at = before.findIndex((line, index) => line !== after[index]);
  return `  quiet:  ${before[at]}\n  loaded: ${after[at]}`;
}

async function main(total) {
  const commands = allExercises().flatMap(commandsFor);
  const quiet = [];
  console.log(`Grading ${commands.length} answers quietly.`);
  await forEach(commands.length, 1, async (index) => {
    quiet[index] = await verdictOf(commands[index]);
  });

  console.log(`Grading ${total} beside ${BUSY_LOOPS} busy loops.`);
  // Each ends by itself if this process does.
  const spin = `while kill -0 ${process.pid}; do :; done`;
  const loops = Array.from({ length: BUSY_LOOPS }, () =>
    spawn('sh', ['-c', spin], { stdio: 'ignore' }),
  );
  let failed = 0;
  await forEach(total, AT_ONCE, async (number) => {
    const index = number % commands.length;
    const verdict = await verdictOf(commands[index]);
    if (verdict !== quiet[index] || !/^exit [01]\n/.test(verdict)) {
      failed++;
      console.log(`FAIL ${commands[index][1].join(' ')}`);
      console.log(firstDifference(quiet[index], verdict));
    }
    if ((number + 1) % 100 === 0) console.log(`${number + 1} of ${total}`);
  });
  for (const loop of loops) loop.kill();
  console.log(`${total - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}

main(Number(process.argv[2] ?? 1000));
