'use strict';
// What the grader's tests share. They never read exercises/NN-topic/, which a
// learner may have edited.

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after } = require('node:test');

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

const scratch = fs.realpathSync(
  fs.mkdtempSync(path.join(os.tmpdir(), 'loopbook-test-')),
);
after(() => fs.rmSync(scratch, { recursive: true, force: true }));

// Makes a folder that holds `files`, which maps paths to contents.
function folderWith(files, prefix = 'files-') {
  const folder = fs.mkdtempSync(path.join(scratch, prefix));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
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

module.exports = {
  AUTHOR,
  LOOPBOOK,
  MININODE,
  allExercises,
  answerFolder,
  folderWith,
  grade,
  programFile,
  readExercise,
  run,
};
