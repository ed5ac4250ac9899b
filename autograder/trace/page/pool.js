// The pool: the jobs that wait, a lane for each thread, and the jobs that are
// done. A lane shows the latest steps, with the present at its right.
'use strict';

const { element } = require('./dom');
const { chip, chipList, row } = require('./queues');

const LANE_STEPS = 60;

function jobChip(job, step) {
  const classes = step.subject === job ? 'green new' : 'green';
  return chip(classes, `job ${job.step.id}`, job.step.text);
}

function jobBar(job, step, from, span) {
  const isRunning = job.jobFinished > step.at;
  const start = Math.max(job.jobStarted, from);
  const end = isRunning ? step.at + 1 : job.jobFinished;
  const bar = element('span', `bar green ${isRunning ? 'busy' : ''}`);
  bar.title = `job ${job.step.id}: ${job.step.text}`;
  bar.append(job.step.id);
  bar.style.left = `${(100 * (start - from)) / span}%`;
  bar.style.width = `${(100 * (end - start)) / span}%`;
  return bar;
}

function lane(run, jobs, thread, step) {
  const span = Math.min(LANE_STEPS, run.steps.length);
  const from = Math.max(0, step.at + 1 - span);
  const own = jobs.filter(
    (job) =>
      job.thread === thread &&
      job.jobStarted <= step.at &&
      job.jobFinished > from,
  );
  const busy = own.find((job) => job.jobFinished > step.at);
  const bars = own.map((job) => jobBar(job, step, from, span));
  const contents = element(
    'div',
    'lane',
    element('div', 'bars', ...bars),
    busy
      ? chipList([busy], (job) => jobChip(job, step))
      : element('i', '', 'idle'),
  );
  return row(`thread${thread}`, `Thread ${thread}`, '', contents);
}

function showPool(list, run, step) {
  const { at } = step;
  const jobs = run.jobs.filter(
    (job) => job.step.at <= at && job.jobReports > at - LANE_STEPS,
  );
  const open = jobs.filter((job) => job.jobReports > at);
  const chips = (test) =>
    chipList(open.filter(test), (job) => jobChip(job, step));
  list.replaceChildren(
    row(
      'waiting',
      'Queue',
      '',
      chips((job) => job.jobStarted > at),
    ),
    ...Array.from({ length: run.threads }, (_, i) =>
      lane(run, jobs, i + 1, step),
    ),
    row(
      'done',
      'Done',
      '',
      chips((job) => job.jobFinished <= at),
    ),
  );
}

module.exports = { showPool };
