'use strict';
// What a learner waits for, beside learnyounode.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const support = require('../tests/support');
const { median, row, seconds, succeed, table, timeOf } = require('./measure');

const { AUTHOR, LOOPBOOK, allExercises, answerFolder, folderWith } = support;

const PEER = 'learnyounode@4.2.2';
const PEER_ANSWER = `require('fs').readFile(process.argv[2], 'utf8',
  (error, text) => console.log(text.split('\\n').length - 1));`;

async function timePeer() {
  const cwd = folderWith({ 'answer.js': PEER_ANSWER });
  const PATH = `${path.dirname(process.execPath)}:${process.env.PATH}`;
  const install = ['install', '--prefix', cwd, '--ignore-scripts', PEER];
  await succeed('npm', install, { env: { ...process.env, PATH } });
  const options = { cwd, env: { PATH, HOME: cwd } };
  const peer = `${cwd}/node_modules/.bin/learnyounode`;
  await succeed(peer, ['select', 'MY FIRST ASYNC I/O!'], options);
  return timeOf(() => succeed(peer, ['verify', 'answer.js'], options));
}

function firstMistake(exercise) {
  const mistake = fs.readdirSync(`${exercise.stem}.wrong`)[0].slice(0, -5);
  return succeed(AUTHOR, ['wrong', exercise.name, mistake, '--format=source']);
}

async function timeChecks(title, sourceOf, code) {
  const times = new Map();
  for (const exercise of allExercises()) {
    const from = answerFolder(exercise, await sourceOf(exercise));
    const args = ['check', exercise.name, '--from', from];
    times.set(
      await timeOf(() => succeed(LOOPBOOK, args, {}, code), 3),
      exercise,
    );
  }
  const slowest = Math.max(...times.keys());
  row(`${title}, median exercise`, seconds(median([...times.keys()])));
  row(`${title}, slowest (\`${times.get(slowest).name}\`)`, seconds(slowest));
}

async function timeWatch() {
  const { home, fileOf } = await support.workbook('immediate');
  const source = await firstMistake(support.readExercise('immediate'));
  const watch = spawn(`${home}/build/bin/loopbook`, ['watch']);
  const prompted = async () => {
    while (!`${await once(watch.stdout, 'data')}`.includes('Watching'));
  };
  await prompted();
  const time = await timeOf((round) => {
    fs.writeFileSync(fileOf('immediate'), `${source}// ${round}\n`);
    return prompted();
  });
  watch.kill();
  return time;
}

async function timeMake() {
  const cwd = folderWith({});
  await succeed('git', ['clone', '--quiet', '.', cwd]);
  const options = {
    cwd,
    env: { ...process.env, MAKEFLAGS: '', MAKELEVEL: '' },
  };
  const make = () => succeed('make', [], options);
  row('`make` from a clean clone', seconds(await timeOf(make, 1)));
  row('`make` with nothing changed', seconds(await timeOf(make)));
  const list = () => succeed(`${cwd}/loopbook`, ['list']);
  row('`list` with nothing changed', seconds(await timeOf(list)));
}

async function timeExplore() {
  const file = support.programFile(`const fs = require('fs');
    for (const name of 'abcde') fs.stat(__filename, () => console.log(name));`);
  const args = ['explore', file, '--format=json'];
  let runs = 0;
  const time = await timeOf(async () => {
    ({ runs } = JSON.parse(await succeed(LOOPBOOK, args)));
  }, 1);
  const node = await timeOf(() => succeed(process.execPath, [file]));
  row('`explore`, schedules a second', Math.round(runs / time));
  row('Starting Node for each, a second', Math.round(1 / node));
}

module.exports = async function measureGrading() {
  table('What', 'Measured');
  row('`learnyounode verify`, one run', seconds(await timePeer()));
  await timeChecks('Edit to a pass', (exercise) => exercise.solution, 0);
  await timeChecks('Edit to a failure', firstMistake, 1);
  row('Save to a failure under `watch`', seconds(await timeWatch()));
  await timeMake();
  await timeExplore();
};
