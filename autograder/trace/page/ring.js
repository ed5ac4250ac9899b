// The ring of phases, with whatever holds the thread in its middle.
'use strict';

const { counted, shape } = require('./dom');
const { isBlock } = require('./model');
const { colourOf, placeName } = require('./words');

const RING = { x: 170, y: 140, rx: 126, ry: 102 };
const PHASES = [
  'timers',
  'pending',
  'idle',
  'prepare',
  'poll',
  'check',
  'close',
];
const PILL = { width: 72, height: 26 };

function onRing(part) {
  const angle = (2 * Math.PI * part) / PHASES.length;
  return {
    x: RING.x + RING.rx * Math.sin(angle),
    y: RING.y - RING.ry * Math.cos(angle),
    heading: Math.atan2(RING.ry * Math.sin(angle), RING.rx * Math.cos(angle)),
  };
}

function arrowHead({ x, y, heading }) {
  const transform = `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI})`;
  return shape('path', { class: 'head', d: 'M4 0L-4 4V-4z', transform });
}

function pill(name, { x, y }) {
  const { width, height } = PILL;
  return shape(
    'g',
    { class: 'phase', 'data-phase': name },
    shape('rect', {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: 13,
    }),
    shape('text', { x, y }, name),
  );
}

// The script leads into the timers, and after them the loop may end.
function wayInAndOut() {
  return [
    shape('path', { class: 'track way', d: 'M74 16H104Q124 16 136 26' }),
    arrowHead({ x: 135, y: 25, heading: 0.7 }),
    shape('path', { class: 'track way', d: 'M202 28Q216 16 236 16H258' }),
    arrowHead({ x: 259, y: 16, heading: 0 }),
    pill('script', { x: 38, y: 16 }),
    pill('exit', { x: 302, y: 16 }),
  ];
}

// What the middle says: a colour, a large line and a small one.
function threadState(run, step) {
  const { running } = step;
  if (isBlock(step)) {
    return [
      'red',
      'blocked',
      step.type === 'long' ? `${step.number} ms` : step.text,
    ];
  }
  if (running?.text === 'script') return ['amber', 'main script', 'running'];
  if (running) {
    return [
      colourOf({ type: '', running }),
      running.text,
      `from ${placeName(run, running)}`,
    ];
  }
  if (step.type === 'drain') return ['violet', 'drain', 'ticks, microtasks'];
  if (step.type === 'slept')
    return ['green', 'asleep', `for ${step.number} ms`];
  return ['empty', '', 'no JavaScript running'];
}

class RingView {
  constructor(section, run) {
    const { x, y, rx, ry } = RING;
    this.run = run;
    this.section = section;
    this.svg = section.querySelector('.ring');
    this.large = shape('text', { class: 'large', x, y: y - 12 });
    this.small = shape('text', { class: 'small', x });
    this.middle = shape(
      'g',
      {},
      shape('rect', { x: x - 72, y: y - 32, width: 144, height: 58, rx: 8 }),
      this.large,
      this.small,
    );
    this.svg.append(
      shape('ellipse', { class: 'track', cx: x, cy: y, rx, ry }),
      ...PHASES.map((_name, i) => arrowHead(onRing(i + 0.5))),
      ...wayInAndOut(),
      ...PHASES.map((name, i) => pill(name, onRing(i))),
      this.middle,
    );
  }

  show(step) {
    const isEnding =
      step.type === 'exited' || step.phase?.text === 'beforeExit';
    const name = isEnding ? 'exit' : step.phase?.text;
    for (const phase of this.svg.querySelectorAll('.phase')) {
      phase.classList.toggle('current', phase.dataset.phase === name);
    }
    const [colour, large, small] = threadState(this.run, step);
    const fit = (text, most) =>
      text.length > most ? `…${text.slice(1 - most)}` : text;
    this.middle.setAttribute('class', `middle ${colour}`);
    this.large.textContent = fit(large, 18);
    this.small.textContent = fit(small, 23);
    this.small.setAttribute('y', RING.y + (large ? 9 : -3));
    this.svg.ariaLabel = `Phase: ${name}. ${large} ${small}`;

    const turn = step.phase?.number
      ? `turn ${counted(step.phase.number)} · `
      : '';
    this.section.querySelector('.clock').textContent =
      `${turn}${counted(step.ms)} ms`;
    this.section.querySelector('.alive').textContent =
      step.alive && name !== 'exit'
        ? `Kept alive at the last poll by ${step.alive.text || 'nothing'}`
        : '';
  }
}

module.exports = { RingView };
