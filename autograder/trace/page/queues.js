// Every queue's contents, next to run first.
'use strict';

const { counted, element } = require('./dom');
const { isReferenced } = require('./model');
const { placeName } = require('./words');

const MOST_CHIPS = 12;

// A queue's key, its name, when it runs, and its colour.
const QUEUES = [
  ['ticks', 'Ticks', 'every drain', 'violet'],
  ['microtasks', 'Microtasks', 'after the ticks', 'violet'],
  ['timers', 'Timers', 'timers phase', 'blue'],
  ['io', 'I/O', 'poll phase', 'green'],
  ['immediates', 'Immediates', 'check phase', 'blue'],
];

function chip(classes, label, note) {
  return element('li', `chip ${classes}`, label, element('small', '', note));
}

// The first few of `items`, and how many more there are.
function chipList(items, makeChip) {
  const list = element(
    'ol',
    'chips',
    ...items.slice(0, MOST_CHIPS).map(makeChip),
  );
  if (items.length > MOST_CHIPS) {
    list.append(
      element('li', 'more', `+${counted(items.length - MOST_CHIPS)}`),
    );
  }
  return list;
}

function row(key, name, note, contents) {
  const made = element(
    'div',
    'row',
    element('dt', '', name, element('small', '', note)),
    element('dd', '', contents),
  );
  made.dataset.row = key;
  return made;
}

function waitChip(run, wait, colour, step) {
  const { text, extra } = wait.step;
  const notes = [];
  if (text === 'timer') {
    notes.push(extra <= step.ms ? 'due' : `at ${counted(extra)} ms`);
  } else if (!['tick', 'immediate'].includes(text)) {
    notes.push(text.replace(' job', ''));
  }
  const classes = [colour];
  if (step.subject === wait) classes.push('new');
  if (!isReferenced(wait, step)) {
    classes.push('unref');
    notes.push('unref');
  }
  return chip(classes.join(' '), placeName(run, wait.step), notes.join(', '));
}

function showQueues(list, run, step) {
  list.replaceChildren(
    ...QUEUES.map(([key, name, when, colour]) => {
      const waits = run.waiting(key, step);
      const chips = chipList(waits, (wait) =>
        waitChip(run, wait, colour, step),
      );
      return row(key, name, when, chips);
    }),
  );
}

module.exports = { chip, chipList, row, showQueues };
