// A sentence for each step.
'use strict';

const { QUEUE_OF, isBlock } = require('./model');

const PHASE_WORDS = {
  script: 'The main script runs from top to bottom. The loop has not started.',
  timers: 'Timers phase: each timer that is due runs, earliest first.',
  pending: 'Pending phase: I/O callbacks that were put off run now.',
  idle: 'Idle phase: idle handles run, once in every turn.',
  prepare: 'Prepare phase: the last stop before poll.',
  poll: 'Poll phase: the loop asks the kernel what is ready.',
  check: 'Check phase: the immediates that are waiting now run.',
  close: 'Close phase: handles that were closed call back.',
  beforeExit: 'The loop has nothing left to wait for: "beforeExit" is emitted.',
  exit: 'The process is ending: "exit" is emitted.',
};

const QUEUE_WORDS = {
  ticks: 'joins the tick queue',
  microtasks: 'joins the microtask queue',
  immediates: 'waits for the check phase',
};

function placeName(run, { file, line }) {
  if (file === 0) return 'the runtime';
  return file === 1 ? `line ${line}` : `${run.files[file - 1].name}:${line}`;
}

// "timer from line 3", "fs.stat callback from line 4"
function callbackName(run, step) {
  if (step.text === 'script') return 'main script';
  if (step.text === 'rejection report') return step.text;
  const kind = QUEUE_OF.has(step.text) ? step.text : `${step.text} callback`;
  return `${kind} from ${placeName(run, step)}`;
}

function jobName(run, { step }) {
  return `job ${step.id} (${step.text}, from ${placeName(run, step)})`;
}

function queuedWords(run, step) {
  const name = callbackName(run, step);
  if (step.text === 'timer') {
    return `The ${name} is set for ${step.number} ms: it is due at ${step.extra} ms.`;
  }
  return `The ${name} ${QUEUE_WORDS[QUEUE_OF.get(step.text)] ?? 'waits'}.`;
}

function aliveWords(_run, step) {
  const turn = `Turn ${step.phase.number}.`;
  return step.text === ''
    ? `${turn} Nothing keeps the loop alive, so poll will not sleep.`
    : `${turn} ${PHASE_WORDS.poll} It is kept alive by ${step.text}.`;
}

function printedWords(run, step) {
  const [first] = step.text.split('\n', 1);
  const shown = first.length > 60 ? `${first.slice(0, 60)}…` : first;
  const verb = step.number === 1 ? 'prints' : 'writes to stderr';
  return `${placeName(run, step)} ${verb} “${shown}”.`;
}

const WORDS = {
  phase: (_run, step) => PHASE_WORDS[step.text] ?? `Phase: ${step.text}.`,
  alive: aliveWords,
  slept: (_run, step) => `Poll sleeps for ${step.number} ms.`,
  drain: () =>
    'Before the loop goes on, it drains: first every tick, then every microtask.',
  queued: queuedWords,
  ref: (run, step) =>
    `${placeName(run, step)} makes one ${step.text} ` +
    `${step.number ? 'keep' : 'stop keeping'} the loop alive.`,
  cancelled: (run, step) =>
    `The ${callbackName(run, step.subject?.step ?? step)} is cancelled.`,
  started: (run, step) =>
    step.text === 'script'
      ? PHASE_WORDS.script
      : `The ${callbackName(run, step)} runs.`,
  ended: () => 'The main script returns.',
  printed: printedWords,
  sync: (run, step) =>
    `${placeName(run, step)} calls ${step.text}` +
    (step.number
      ? ' in a callback. The whole loop is blocked until it returns.'
      : ', while there is no loop to block.'),
  long: (run, step) =>
    `The ${callbackName(run, step)} has blocked the loop for ${step.number} ms` +
    `${step.extra ? ' of processor time' : ''}. Nothing else could run.`,
  jobQueued: (run, step) =>
    `${jobName(run, step.subject)} waits for a thread of the pool.`,
  jobStarted: (run, step) =>
    `Thread ${step.number} takes ${jobName(run, step.subject)}.`,
  jobFinished: (run, step) =>
    `Thread ${step.number} finishes ${jobName(run, step.subject)}, and wakes the loop.`,
  jobReports: (run, step) => `The loop collects ${jobName(run, step.subject)}.`,
  stopped: (_run, step) => `The trace is cut off here. ${step.text}`,
  exited: (_run, step) => `The process exits with code ${step.number}.`,
};

function captionOf(run, step) {
  const words = WORDS[step.type](run, step);
  const startsWithPath =
    step.file > 1 && words.startsWith(placeName(run, step));
  return startsWithPath ? words : words[0].toUpperCase() + words.slice(1);
}

const isDrained = (start) =>
  start.text === 'rejection report' ||
  ['ticks', 'microtasks'].includes(QUEUE_OF.get(start.text));

// The palette's colour for what the step is about.
function colourOf(step) {
  if (isBlock(step) || step.type === 'stopped') return 'red';
  if (step.type.startsWith('job') || step.type === 'slept') return 'green';
  if (step.type === 'drain') return 'violet';
  if (step.running) return isDrained(step.running) ? 'violet' : 'amber';
  return 'blue';
}

module.exports = { captionOf, colourOf, placeName };
