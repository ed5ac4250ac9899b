'use strict';
// require('timers/promises'): timers that you can await, and abort.

const { AbortError, codedError } = require('internal/errors');
const validate = require('internal/validate');
const timers = require('internal/timers').globals;

// Throws if the arguments are bad, or the wait has been called off already.
function readOptions(delay, options) {
  if (delay !== undefined) validate.validateNumber(delay, 'delay');
  validate.validateObject(options, 'options');
  const { signal, ref = true } = options;
  validate.validateAbortSignal(signal, 'options.signal');
  validate.validateBoolean(ref, 'options.ref');
  if (signal?.aborted) throw abortErrorOf(signal);
  return { signal, ref };
}

function abortErrorOf(signal) {
  return new AbortError(undefined, { cause: signal.reason });
}

// Returns a function that stops listening.
function onAbort(signal, listener) {
  return require('internal/events/either').listen(signal, 'abort', listener);
}

// Not an async function: each extra promise would cost a microtask, and
// programs can see that.
function wait(delay, options, start) {
  let signal;
  let ref;
  try {
    ({ signal, ref } = readOptions(delay, options));
  } catch (error) {
    return Promise.reject(error);
  }
  const { promise, resolve, reject } = Promise.withResolvers();
  const handle = start(resolve);
  if (!ref) handle.unref();
  if (signal === undefined) return promise;

  const stopListening = onAbort(signal, () => {
    handle[Symbol.dispose]();
    reject(abortErrorOf(signal));
  });
  return new Promise((fulfil, fail) => {
    new Promise((pass, stop) => promise.then(pass, stop))
      .finally(stopListening)
      .then(fulfil, fail);
  });
}

function setTimeout(delay, value, options = {}) {
  return wait(delay, options, (done) => timers.setTimeout(done, delay, value));
}

function setImmediate(value, options = {}) {
  return wait(undefined, options, (done) => timers.setImmediate(done, value));
}

// Yields once for every period, including those that passed while the
// consumer was busy.
async function* setInterval(delay, value, options = {}) {
  const { signal, ref } = readOptions(delay, options);
  let periodsOwed = 0;
  let wake = null;
  const interval = timers.setInterval(() => {
    periodsOwed++;
    wake?.();
    wake = null;
  }, delay);
  if (!ref) interval.unref();
  const abort = () => {
    interval.close();
    wake?.(Promise.reject(abortErrorOf(signal)));
  };
  const stopListening = signal && onAbort(signal, abort);
  try {
    while (!signal?.aborted) {
      if (periodsOwed === 0) {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      for (; periodsOwed > 0; periodsOwed--) yield value;
    }
    throw abortErrorOf(signal);
  } finally {
    interval.close();
    stopListening?.();
  }
}

class Scheduler {
  constructor() {
    throw codedError(
      TypeError,
      'ERR_ILLEGAL_CONSTRUCTOR',
      'Illegal constructor',
    );
  }

  wait(delay, options) {
    checkScheduler(this);
    return setTimeout(delay, undefined, options);
  }

  yield() {
    checkScheduler(this);
    return setImmediate();
  }
}

const scheduler = Object.create(Scheduler.prototype);

function checkScheduler(self) {
  if (self instanceof Scheduler) return;
  const message = 'Value of "this" must be of type Scheduler';
  throw codedError(TypeError, 'ERR_INVALID_THIS', message);
}

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
