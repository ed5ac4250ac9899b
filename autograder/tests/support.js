'use strict';
// What the grader's tests share. They never read exercises/NN-topic/, which a
// learner may have edited.

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const LOOPBOOK = path.resolve('build/bin/loopbook');
const AUTHOR = path.resolve('build/bin/loopbook-author');
const MININODE = path.resolve('build/bin/mininode');

// Resolves to { code, stdout, stderr }, whatever the exit code.
function run(program, args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 1 << 28, ...options };
    const child = execFile(program, args, settings, (error, stdout, stderr) =>
      resolve({
        code: error ? (error.code ?? error.signal) : 0,
        stdout,
        stderr,
      }),
    );
    child.stdin.end(options.input);
  });
}

// The same, for a program that must exit 0.
async function mustRun(program, args, options) {
  const result = await run(program, args, options);
  if (result.code === 0) return result;
  const { code, stdout, stderr } = result;
  throw new Error(`${program} ${args}: exit ${code}\n${stdout}${stderr}`);
}

const scratch = fs.realpathSync(
  fs.mkdtempSync(path.join(os.tmpdir(), 'loopbook-test-')),
);
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

// Makes a folder that holds `files`, which maps paths to contents.
function folderWith(files, prefix = 'files-') {
  const folder = fs.mkdtempSync(path.join(scratch, prefix));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

// A built checkout, with nothing in exercises/ but the runtime, to work in or
// to spoil. What is large and never written to is linked.
function checkoutCopy() {
  const copy = folderWith({}, 'caf\u00e9 check-out ');
  const copied = ['Makefile', 'autograder', 'solutions', 'build/bin/loopbook'];
  const linked = [
    'build/bin/mininode',
    'build/grader',
    'build/toolchain',
    'chapters',
    'exercises/runtime',
  ];
  for (const name of copied) {
    fs.cpSync(name, path.join(copy, name), { recursive: true });
  }
  for (const name of linked) {
    fs.mkdirSync(path.dirname(path.join(copy, name)), { recursive: true });
    fs.symlinkSync(path.resolve(name), path.join(copy, name));
  }
  return copy;
}

// A copy of the checkout as a newcomer finds it, with only the named exercises,
// which are graded sooner than all.
async function workbook(...names) {
  const home = checkoutCopy();
  const fileOf = (name) =>
    `${home}/exercises/${readExercise(name).chapter}/${name}.c`;
  for (const file of fs.globSync('autograder/checks/*/manifest.json')) {
    const name = path.basename(path.dirname(file));
    if (names.includes(name)) {
      const { stdout } = await run(AUTHOR, ['starter', name]);
      fs.mkdirSync(path.dirname(fileOf(name)), { recursive: true });
      fs.writeFileSync(fileOf(name), stdout);
    } else {
      fs.rmSync(path.join(home, file));
    }
  }
  const loopbook = (...args) =>
    run(`${home}/build/bin/loopbook`, args, { cwd: home });
  return { home, fileOf, loopbook };
}

// Calls job(0) up to job(count - 1), with `atOnce` of them under way.
async function forEach(count, atOnce, job) {
  let next = 0;
  const work = async () => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}

function programFile(source) {
  return path.join(folderWith({ 'program.js': source }), 'program.js');
}

function readExercise(name) {
  const file = `autograder/checks/${name}/manifest.json`;
  const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
  const stem = `solutions/${manifest.chapter}/${name}`;
  const solution = fs.readFileSync(`${stem}.c`, 'utf8');
  return { name, stem, solution, ...manifest };
}

// EXERCISES="queue tick" narrows the tests that go through every exercise.
function allExercises() {
  const names =
    process.env.EXERCISES?.split(' ') ??
    fs.globSync('solutions/*/*.c').map((file) => path.basename(file, '.c'));
  return names.sort().map(readExercise);
}

function answerFolder(exercise, source) {
  return folderWith({ [`${exercise.chapter}/${exercise.name}.c`]: source });
}

// Resolves to the exercise's result in the JSON output.
async function grade(exercise, source, ...extra) {
  const from = answerFolder(exercise, source);
  const args = ['check', exercise.name, '--from', from, '--format', 'json'];
  const { code, stdout, stderr } = await run(LOOPBOOK, [...args, ...extra]);
  if (code !== 0 && code !== 1) throw new Error(`exit ${code}: ${stderr}`);
  return { ...JSON.parse(stdout).exercises[0], code };
}

// The solution with `code` put in after the line that holds `anchor`, and the
// number of the line of `code` that is marked "// here".
function withCode(exercise, anchor, code, head = '') {
  const lines = `${head}\n${exercise.solution}`.split('\n');
  const index = lines.findIndex((line) => line.includes(anchor));
  if (index < 0) throw new Error(`the solution has no "${anchor}"`);
  lines.splice(index + 1, 0, code);
  const source = lines.join('\n');
  const line = source.split('\n').findIndex((l) => l.endsWith('// here')) + 1;
  return { source, line };
}

module.exports = {
  withCode,
  workbook,
  AUTHOR,
  LOOPBOOK,
  MININODE,
  allExercises,
  answerFolder,
  checkoutCopy,
  folderWith,
  forEach,
  grade,
  mustRun,
  programFile,
  readExercise,
  run,
};
