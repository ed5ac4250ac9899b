// A run, and what the loop holds at any step of it.
//
// Nothing is replayed. Each callback and job knows the steps between which it
// was somewhere, so going backwards or far ahead costs the same as one step.
'use strict';

// As in trace/step.h.
const TYPES = [
  'file',
  'phase',
  'alive',
  'slept',
  'drain',
  'queued',
  'ref',
  'cancelled',
  'started',
  'ended',
  'printed',
  'sync',
  'long',
  'jobQueued',
  'jobStarted',
  'jobFinished',
  'jobReports',
  'stopped',
  'exited',
];
const FIELDS = 8;
const NEVER = Infinity;

const QUEUE_OF = new Map([
  ['tick', 'ticks'],
  ['promise job', 'microtasks'],
  ['microtask', 'microtasks'],
  ['timer', 'timers'],
  ['immediate', 'immediates'],
]);

const isBlock = (step) =>
  step.type === 'long' || (step.type === 'sync' && step.number === 1);

function readStep(numbers, at, texts) {
  const start = at * FIELDS;
  return {
    at,
    type: TYPES[numbers[start]],
    ms: numbers[start + 1],
    id: numbers[start + 2],
    number: numbers[start + 3],
    extra: numbers[start + 4],
    file: numbers[start + 5],
    line: numbers[start + 6],
    text: texts[numbers[start + 7]],
    // Where the loop is once the step is done: each is an earlier step.
    phase: null,
    alive: null,
    running: null,
    outer: null, // For a start, the callback that it interrupts.
    subject: null, // The wait, job or start that the step is about.
  };
}

class Run {
  steps = [];
  stops = []; // The steps that are worth stopping at.
  writes = [];
  jobs = [];
  waits = { ticks: [], microtasks: [], timers: [], immediates: [], io: [] };
  threads = 0;
  #latestWaits = new Map();

  constructor({ title, files, texts, steps }) {
    this.title = title;
    this.files = files;
    const numbers = JSON.parse(steps);
    let before = {};
    for (let at = 0; at < numbers.length / FIELDS; at++) {
      const step = readStep(numbers, at, texts);
      this.#locate(step, before);
      this.#noteWait(step);
      this.#noteJob(step);
      this.#noteStop(step, before);
      this.steps.push(step);
      before = step;
    }
    // The order in which timers are due never changes.
    this.waits.timers.sort((a, b) => a.step.extra - b.step.extra);
  }

  #locate(step, before) {
    step.phase = step.type === 'phase' ? step : before.phase;
    step.alive = step.type === 'alive' ? step : before.alive;
    step.running = step.type === 'exited' ? null : before.running;
    if (step.type === 'started') {
      step.outer = before.running;
      step.running = step;
    } else if (step.type === 'ended') {
      step.subject = before.running;
      step.running = before.running?.outer;
    } else if (step.type === 'printed') {
      this.writes.push(step);
    }
  }

  #noteWait(step) {
    if (!['queued', 'started', 'cancelled', 'ref'].includes(step.type)) return;
    const wait = this.#latestWaits.get(step.id);
    step.subject = wait;
    if (step.type === 'ref') {
      wait?.refs.push(step);
      return;
    }
    if (wait?.until === NEVER) wait.until = step.at;
    if (step.type === 'queued') {
      const refs = wait?.refs ?? [];
      step.subject = { step, until: NEVER, refs };
      this.#latestWaits.set(step.id, step.subject);
      this.waits[QUEUE_OF.get(step.text) ?? 'io'].push(step.subject);
    }
  }

  #noteJob(step) {
    if (step.type === 'jobQueued') {
      this.jobs.push({
        step,
        thread: 0,
        jobStarted: NEVER,
        jobFinished: NEVER,
        jobReports: NEVER,
      });
    }
    const job = step.type.startsWith('job') && this.jobs[step.id - 1];
    if (!job) return;
    step.subject = job;
    job[step.type] = step.at;
    if (step.type === 'jobStarted') {
      job.thread = step.number;
      this.threads = Math.max(this.threads, job.thread);
    }
  }

  // Some steps only finish what the one before began, and take its stop.
  #noteStop(step, before) {
    const continues =
      step.type === 'alive' ||
      (step.type === 'started' && step.text === 'script') ||
      (step.type === 'jobQueued' && before.type === 'queued') ||
      (step.type === 'jobStarted' && before.subject === step.subject);
    if (continues) this.stops.pop();
    const isQuiet =
      (step.type === 'ended' && step.subject?.text !== 'script') ||
      (step.type === 'exited' && before.type === 'stopped');
    if (!isQuiet) this.stops.push(step);
  }

  // What is in a queue after `step`, next to run first.
  waiting(queue, { at }) {
    return this.waits[queue].filter(
      (wait) => wait.step.at <= at && at < wait.until,
    );
  }
}

const isReferenced = (wait, { at }) =>
  wait.refs.findLast((ref) => ref.at <= at)?.number !== 0;

// What a program can tell apart. Two right loops may differ in the rest, such as
// an alarm that goes off for nothing.
const isTelling = (step) =>
  ['started', 'printed', 'stopped', 'exited'].includes(step.type);

const isSame = (a, b) =>
  a.type === b.type &&
  a.line === b.line &&
  (a.type === 'exited' ? a.number === b.number : a.text === b.text);

// Returns `frames`, each with one step of every run, and the index of the frame
// at which the runs part, or -1. Until then, a run waits for the other.
function alignRuns(runs) {
  if (runs.length === 1) {
    return { frames: runs[0].stops.map((step) => [step]), parting: -1 };
  }
  const frames = [];
  const next = [0, 0];
  let parting = -1;
  while (runs.some((run, i) => next[i] < run.stops.length)) {
    const steps = runs.map((run, i) => run.stops[next[i]] ?? run.stops.at(-1));
    const [left, right] = steps.map(isTelling);
    const isInStep = parting >= 0 || left === right;
    if (parting < 0 && left && right && !isSame(...steps)) {
      parting = frames.length;
    }
    const moves = [isInStep || !left, isInStep || !right];
    const shown = frames.at(-1) ?? steps;
    frames.push(steps.map((step, i) => (moves[i] ? step : shown[i])));
    next[0] += moves[0];
    next[1] += moves[1];
  }
  return { frames, parting };
}

module.exports = { QUEUE_OF, Run, alignRuns, isBlock, isReferenced };
