'use strict';
// The Timeout and Immediate objects, and the checks on their arguments. Which
// one runs when is decided in C, which knows each by an id.

const { checkCallback } = require('internal/process/tasks');
const natives = binding('timers');

const LONGEST_DELAY_MS = 2 ** 31 - 1;
const kId = Symbol('id');
const kReferenced = Symbol('refed');
const kNumber = Symbol('number');

// Only the timers that a program has turned into numbers.
const timersByNumber = new Map();
const warningsGiven = new Set();

function warnAboutDelay(delay) {
  let problem = [
    'TimeoutOverflowWarning',
    'does not fit into a 32-bit signed integer',
  ];
  if (!(delay > LONGEST_DELAY_MS)) {
    problem =
      delay < 0
        ? ['TimeoutNegativeWarning', 'is a negative number']
        : ['TimeoutNaNWarning', 'is not a number'];
    if (warningsGiven.has(problem[0])) return;
    warningsGiven.add(problem[0]);
  }
  const message = `${delay} ${problem[1]}.\nTimeout duration was set to 1.`;
  process.emitWarning(message, problem[0]);
}

// region: delay
function toDelay(value = 1) {
  const delay = value * 1;
  if (delay >= 1 && delay <= LONGEST_DELAY_MS) return delay;
  if (!(delay >= 0 && delay < 1)) warnAboutDelay(delay);
  return 1;
}
// endregion: delay

class Timeout {
  constructor(callback, delay, args, repeats) {
    this._idleTimeout = toDelay(delay);
    this._onTimeout = callback;
    this._timerArgs = args.length > 0 ? args : undefined;
    this._repeat = repeats ? this._idleTimeout : null;
    this._destroyed = false;
    this[kReferenced] = true;
    this[kNumber] = 0;
    this[kId] = natives.startTimer(this, this._idleTimeout, repeats);
  }

  refresh() {
    if (this._idleTimeout < 0) return this;
    this._destroyed = false;
    if (this === firing) wasRefreshed = true;
    if (!natives.refreshTimer(this[kId])) {
      // It has fired, and C has let it go.
      this[kId] = natives.startTimer(this, this._idleTimeout, false);
      natives.refTimer(this[kId], this[kReferenced]);
    }
    return this;
  }

  ref() {
    this[kReferenced] = true;
    natives.refTimer(this[kId], true);
    return this;
  }

  unref() {
    this[kReferenced] = false;
    natives.refTimer(this[kId], false);
    return this;
  }

  hasRef() {
    return this[kReferenced];
  }

  close() {
    clearTimeout(this);
    return this;
  }

  [Symbol.dispose]() {
    clearTimeout(this);
  }

  [Symbol.toPrimitive]() {
    this[kNumber] ||= this[kId];
    if (!this._destroyed) timersByNumber.set(`${this[kNumber]}`, this);
    return this[kNumber];
  }
}

function retire(timer) {
  timer._destroyed = true;
  if (timer[kNumber] !== 0) timersByNumber.delete(`${timer[kNumber]}`);
}

let firing = null;
let wasRefreshed = false;

function runTimer() {
  firing = this;
  wasRefreshed = false;
  try {
    if (this._timerArgs === undefined) this._onTimeout();
    else this._onTimeout(...this._timerArgs);
  } finally {
    firing = null;
    if (this._repeat === null && !wasRefreshed) retire(this);
  }
}

class Immediate {
  constructor(callback, args) {
    this._onImmediate = callback;
    this._argv = args.length > 0 ? args : undefined;
    this._destroyed = false;
    this[kReferenced] = true;
    this[kId] = natives.startImmediate(this);
  }

  ref() {
    this[kReferenced] = true;
    natives.refImmediate(this[kId], true);
    return this;
  }

  unref() {
    this[kReferenced] = false;
    natives.refImmediate(this[kId], false);
    return this;
  }

  hasRef() {
    return this[kReferenced] && !this._destroyed;
  }

  [Symbol.dispose]() {
    clearImmediate(this);
  }
}

function runImmediate() {
  this._destroyed = true;
  try {
    if (this._argv === undefined) this._onImmediate();
    else this._onImmediate(...this._argv);
  } finally {
    this._onImmediate = null;
  }
}

natives.setRunners(runTimer, runImmediate);

function setTimeout(callback, delay, ...args) {
  checkCallback(callback);
  return new Timeout(callback, delay, args, false);
}

function setInterval(callback, delay, ...args) {
  checkCallback(callback);
  return new Timeout(callback, delay, args, true);
}

function clearTimeout(handle) {
  const isNumber = typeof handle === 'number' || typeof handle === 'string';
  const timer = isNumber ? timersByNumber.get(`${handle}`) : handle;
  if (!(timer instanceof Timeout)) return;
  timer._idleTimeout = -1;
  retire(timer);
  natives.clearTimer(timer[kId]);
}

function clearInterval(handle) {
  clearTimeout(handle);
}

function setImmediate(callback, ...args) {
  checkCallback(callback);
  return new Immediate(callback, args);
}

function clearImmediate(immediate) {
  if (!(immediate instanceof Immediate)) return;
  immediate._destroyed = true;
  natives.clearImmediate(immediate[kId]);
}

for (const start of [setTimeout, setImmediate]) {
  Object.defineProperty(start, Symbol.for('nodejs.util.promisify.custom'), {
    enumerable: true,
    get: () => require('timers/promises')[start.name],
  });
}

exports.globals = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
};
