'use strict';
// The Timeout and Immediate objects, and the checks on their arguments. Which
// one runs when is decided in C, which knows each by an id.

const { checkCallback } = require('internal/process/tasks');
const natives = binding('timers');

const LONGEST_DELAY_MS = 2 ** 31 - 1;
const kId = Symbol('id');
const kReferenced = Symbol('refed');
const kNumber = Symbol('number');
const kPeriod = Symbol('period'); // What C was last told of `_repeat`.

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
    this[kPeriod] = this._repeat;
    this[kId] = natives.startTimer(this, this._idleTimeout, repeats);
  }

  refresh() {
    if (this._idleTimeout < 0) return this;
    this._destroyed = false;
    if (this === firing) wasRefreshed = true;
    if (!natives.refreshTimer(this[kId])) startAgain(this);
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

// Hands `timer` to C afresh, once C has let it go.
function startAgain(timer) {
  const repeats = timer[kPeriod] !== null;
  timer[kId] = natives.startTimer(timer, timer._idleTimeout, repeats);
  natives.refTimer(timer[kId], timer[kReferenced]);
}

// Old code steers a timer by writing to its fields, and Node obeys them after
// each callback: `_repeat` sets the period, and an `_idleTimeout` of -1 stops.
function followFields(timer) {
  const period = timer._repeat || null;
  if (timer._idleTimeout === -1 || (period === null && timer[kPeriod])) {
    clearTimeout(timer);
  } else if (period !== timer[kPeriod]) {
    natives.clearTimer(timer[kId]);
    timer[kPeriod] = period;
    timer._idleTimeout = period;
    startAgain(timer);
  } else if (period === null && !wasRefreshed) {
    retire(timer);
  }
}

function runTimer() {
  firing = this;
  wasRefreshed = false;
  try {
    if (!this._onTimeout) clearTimeout(this);
    else if (this._timerArgs === undefined) this._onTimeout();
    else Reflect.apply(this._onTimeout, this, this._timerArgs);
  } finally {
    firing = null;
    if (!this._destroyed) followFields(this);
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
  timer._onTimeout = null;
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
  if (!(immediate instanceof Immediate) || immediate._destroyed) return;
  immediate._destroyed = true;
  immediate._onImmediate = null;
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
