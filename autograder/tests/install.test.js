'use strict';
// From a tarball and from a clone to a workbook. What is built is copied in, to
// save the minutes of compiling; with COLD=1 it is not.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { before, test } = require('node:test');
const support = require('./support.js');

const { AUTHOR, folderWith, mustRun, readExercise, run } = support;

const QUEUE = 'exercises/00-first-loop/queue.c';
const env = {
  PATH: process.env.PATH,
  XDG_CACHE_HOME: path.resolve(fs.readlinkSync('build/toolchain'), '../..'),
};

// All get the same time, so that none is older than what it was made from.
async function lendBuild(home, folders) {
  if (process.env.COLD) return;
  fs.mkdirSync(`${home}/build`);
  const names = ['toolchain', 'toolchain.ready', ...folders];
  await mustRun('cp', ['-RP', ...names, `${home}/build`], { cwd: 'build' });
  const touch = ['-exec', 'touch', '-h', '-r', 'Makefile', '{}', '+'];
  await mustRun('find', ['.', ...touch], { cwd: home });
}

async function unpacked() {
  const folder = folderWith({}, 'caf\u00e9 source ');
  await mustRun('tar', ['-xzf', 'build/loopbook.tar.gz', '-C', folder]);
  return `${folder}/loopbook`;
}

async function cloned() {
  const origin = await unpacked();
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@invalid'];
  for (const words of [['init'], ['add', '.'], ['commit', '-m', 'All']]) {
    await mustRun('git', [...author, ...words], { cwd: origin, env });
  }
  const clone = folderWith({});
  await mustRun('git', ['clone', `file://${origin}`, clone], { env });
  fs.rmSync(origin, { recursive: true });
  return clone;
}

before(() => mustRun('make', ['dist'], { env }));

for (const [name, fetch] of [
  ['the tarball', unpacked],
  ['a clone', cloned],
]) {
  test(`from ${name}, install and init give a workbook`, async () => {
    const checkout = await fetch();
    fs.writeFileSync(`${checkout}/${QUEUE}`, "// Somebody's answer.\n");
    await lendBuild(checkout, ['bin', 'release']);
    const prefix = folderWith({}, "o'clock prefix ");
    await mustRun('make', ['install', `PREFIX=${prefix}`], {
      cwd: checkout,
      env,
    });
    fs.rmSync(checkout, { recursive: true });

    const loopbook = `${prefix}/bin/loopbook`;
    const home = `${folderWith({})}/my workbook`;
    await mustRun(loopbook, ['init', home], { env });
    const starter = await run(AUTHOR, ['starter', 'queue']);
    assert.equal(fs.readFileSync(`${home}/${QUEUE}`, 'utf8'), starter.stdout);

    fs.writeFileSync(`${home}/${QUEUE}`, readExercise('queue').solution);
    assert.equal((await run(loopbook, ['init', home], { env })).code, 2);
    await lendBuild(home, ['bin', 'grader', 'release', 'sanitized']);
    await mustRun('make', ['programs'], { cwd: home, env });
    const inside = { cwd: `${home}/chapters`, env };
    const check = ['check', 'queue', '--format', 'json'];
    const { stdout } = await mustRun(loopbook, check, inside);
    assert.equal(JSON.parse(stdout).exercises[0].status, 'passed');

    const outside = await run(loopbook, check, { cwd: prefix, env });
    assert.match(outside.stderr, /in no workbook/);
  });
}
