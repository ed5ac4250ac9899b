// Puts the views together, and moves through the run.
'use strict';

const { counted } = require('./dom');
const { Run, alignRuns, isBlock } = require('./model');
const { showPool } = require('./pool');
const { showQueues } = require('./queues');
const { RingView } = require('./ring');
const { SourceView, showOutput } = require('./source');
const { drawStrip } = require('./strip');
const { captionOf, colourOf } = require('./words');

const STEP_MS = 900;
const byId = (id) => document.getElementById(id);

const data = JSON.parse(byId('data').textContent);
const runs = data.runs.map((run) => new Run(run));
const { frames, parting } = alignRuns(runs);
let position = 0;
let player = null;

// Adds a run's panels to the page. Returns the function that shows a step.
function mount(run) {
  const article = byId('run').content.firstElementChild.cloneNode(true);
  const part = (selector) => article.querySelector(selector);
  byId('runs').append(article);
  part('.title').textContent = run.title;
  part('.pool').hidden = run.jobs.length === 0;
  const source = new SourceView(part('.source'), run);
  const ring = new RingView(part('.loop'), run);
  return (step) => {
    const colour = position === parting ? 'red' : colourOf(step);
    part('.telling').className = `telling ${colour}`;
    part('.caption').ariaLive = player ? 'off' : 'polite';
    part('.caption').textContent = captionOf(run, step);
    source.show(step);
    ring.show(step);
    showQueues(part('.queues dl'), run, step);
    showOutput(part('.printed'), run, step);
    if (run.jobs.length > 0) showPool(part('.pool dl'), run, step);
  };
}

const views = runs.map(mount);

function show(wanted) {
  position = Math.max(0, Math.min(wanted, frames.length - 1));
  for (const [i, step] of frames[position].entries()) views[i](step);
  byId('position').value = position;
  byId('count').value = `${counted(position + 1)} / ${counted(frames.length)}`;
}

function pause() {
  clearTimeout(player);
  player = null;
  byId('play').textContent = 'Play';
}

function go(wanted) {
  pause();
  show(wanted);
}

function playOn() {
  player = setTimeout(playOn, STEP_MS / byId('speed').value);
  show(position + 1);
  if (position === frames.length - 1) pause();
}

function playOrPause() {
  if (player) return pause();
  if (position === frames.length - 1) position = -1;
  byId('play').textContent = 'Pause';
  return playOn();
}

// The nearest frame in `direction` with a step that passes `test`, or the end.
function find(direction, test) {
  let at = position + direction;
  while (frames[at] && !frames[at].some(test)) at += direction;
  return at;
}

const isStart = (step) => step.type === 'started';
const isPoll = (step) => step.type === 'alive';
const firstBlock = frames.findIndex((steps) => steps.some(isBlock));

function nextBlock() {
  const next = find(1, isBlock);
  if (firstBlock >= 0) go(frames[next] ? next : firstBlock);
}

const BUTTONS = {
  first: () => go(0),
  back: () => go(position - 1),
  next: () => go(position + 1),
  last: () => go(Infinity),
  play: playOrPause,
  blocked: nextBlock,
  differ: () => parting >= 0 && go(parting),
};

const KEYS = new Map([
  ['Home', BUTTONS.first],
  ['End', BUTTONS.last],
  [
    'ArrowLeft',
    (event) => go(event.shiftKey ? find(-1, isStart) : position - 1),
  ],
  [
    'ArrowRight',
    (event) => go(event.shiftKey ? find(1, isStart) : position + 1),
  ],
  ['[', () => go(find(-1, isPoll))],
  [']', () => go(find(1, isPoll))],
  [' ', BUTTONS.play],
  ['b', BUTTONS.blocked],
  ['d', BUTTONS.differ],
]);

function onKey(event) {
  const { key, target } = event;
  const isTaken =
    target.tagName === 'SELECT' || (key === ' ' && target.tagName === 'BUTTON');
  if (
    KEYS.has(key) &&
    !isTaken &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.altKey
  ) {
    event.preventDefault();
    KEYS.get(key)(event);
  }
}

function onResize() {
  drawStrip(byId('strip'), frames, parting);
  // The book makes its frame as tall as this page.
  parent.postMessage({ stepperHeight: document.body.offsetHeight }, '*');
}

function start() {
  const { name } = runs[0].files[0];
  document.title = `${name} · Loopbook trace`;
  document.body.classList.toggle('compares', runs.length > 1);
  byId('name').textContent = name;
  byId('schedule').textContent =
    data.schedule === 'default' ? '' : data.schedule;
  byId('position').max = frames.length - 1;
  byId('blocked').hidden = firstBlock < 0;
  byId('differ').hidden = runs.length === 1;
  byId('differ').disabled = parting < 0;
  if (parting < 0) byId('differ').textContent = 'The runs agree';
  for (const [id, act] of Object.entries(BUTTONS)) {
    byId(id).addEventListener('click', act);
  }
  byId('position').addEventListener('input', ({ target }) => go(+target.value));
  document.addEventListener('keydown', onKey);
  new ResizeObserver(onResize).observe(document.body);
  matchMedia('(prefers-color-scheme: dark)').addEventListener(
    'change',
    onResize,
  );
  const asked = Number.parseInt(location.hash.slice(1), 10);
  show(asked > 0 ? asked - 1 : Math.max(parting, 0));
  onResize();
}

start();
