'use strict';
// events.once() and events.on(): events that you can await.

const { AbortError, invalidArgType } = require('internal/errors');
const { listen } = require('internal/events/either');
const validate = require('internal/validate');

const AsyncIteratorPrototype = Object.getPrototypeOf(
  Object.getPrototypeOf(async function* () {}).prototype,
);

// Throws if the options are bad, or the wait has been called off already.
function signalOf(options) {
  validate.validateObject(options, 'options');
  const { signal } = options;
  validate.validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) {
    throw new AbortError(undefined, { cause: signal.reason });
  }
  return signal;
}

// Listens for the event, for `error` and for the signal. Returns the functions
// that undo each.
function subscribe(source, name, signal, { onEvent, onError, once }) {
  const stops = [listen(source, name, onEvent, once)];
  if (name !== 'error' && typeof source.on === 'function') {
    stops.push(listen(source, 'error', onError, once));
  }
  if (signal !== undefined) {
    const onAbort = () =>
      onError(new AbortError(undefined, { cause: signal.reason }));
    stops.push(listen(signal, 'abort', onAbort, true));
  }
  return stops;
}

// An async function that returns a promise, as in Node: the microtasks that
// this costs decide which of two awaits goes on first.
async function once(source, name, options = {}) {
  const signal = signalOf(options);
  return new Promise((resolve, reject) => {
    let stops = [];
    const finish = (settle, value) => {
      for (const stop of stops) stop();
      settle(value);
    };
    stops = subscribe(source, name, signal, {
      onEvent: (...args) => finish(resolve, args),
      onError: (error) => finish(reject, error),
      once: true,
    });
  });
}

// First in, first out. Array's shift() is slow once the array is long.
class Queue {
  #arrivals = [];
  #departures = [];

  get size() {
    return this.#arrivals.length + this.#departures.length;
  }

  push(item) {
    this.#arrivals.push(item);
  }

  shift() {
    if (this.#departures.length === 0) {
      this.#departures = this.#arrivals.reverse();
      this.#arrivals = [];
    }
    return this.#departures.pop();
  }
}

// Matches events with the calls of next() that want them. Whichever comes first
// waits for the other.
class Exchange {
  events = new Queue();
  takers = new Queue();
  stops = [];
  failure = null;
  isPaused = false;
  isClosed = false;

  constructor(source, low, high) {
    Object.assign(this, { source, low, high });
  }

  give(value) {
    if (this.takers.size > 0) {
      this.takers.shift().resolve({ value, done: false });
      return;
    }
    this.events.push(value);
    if (!this.isPaused && this.events.size > this.high) {
      this.isPaused = true;
      this.source.pause();
    }
  }

  take() {
    if (this.events.size > 0) {
      const value = this.events.shift();
      if (this.isPaused && this.events.size < this.low) {
        this.isPaused = false;
        this.source.resume();
      }
      return Promise.resolve({ value, done: false });
    }
    const { failure } = this;
    this.failure = null;
    if (failure) return Promise.reject(failure);
    if (this.isClosed) return this.close();
    const taker = Promise.withResolvers();
    this.takers.push(taker);
    return taker.promise;
  }

  fail(error) {
    if (this.takers.size > 0) this.takers.shift().reject(error);
    else this.failure = error;
    this.close();
  }

  close() {
    while (this.stops.length > 0) this.stops.pop()();
    this.isClosed = true;
    this.isPaused = false;
    const end = { value: undefined, done: true };
    while (this.takers.size > 0) this.takers.shift().resolve(end);
    return Promise.resolve(end);
  }
}

// Node takes either spelling.
function markOf(options, level, fallback) {
  const name = `${level}WaterMark`;
  const mark = options[name] ?? options[`${level}Watermark`] ?? fallback;
  validate.validateInteger(mark, `options.${name}`, 1);
  return mark;
}

function on(source, name, options = {}) {
  const signal = signalOf(options);
  const high = markOf(options, 'high', Number.MAX_SAFE_INTEGER);
  const exchange = new Exchange(source, markOf(options, 'low', 1), high);
  exchange.stops = subscribe(source, name, signal, {
    onEvent: (...args) => exchange.give(args),
    onError: (error) => exchange.fail(error),
  });
  for (const ending of options.close ?? []) {
    exchange.stops.push(listen(source, ending, () => exchange.close()));
  }
  return {
    __proto__: AsyncIteratorPrototype,
    next: () => exchange.take(),
    return: () => exchange.close(),
    throw(error) {
      if (!(error instanceof Error)) {
        throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
      }
      exchange.fail(error);
    },
  };
}

module.exports = { on, once };
