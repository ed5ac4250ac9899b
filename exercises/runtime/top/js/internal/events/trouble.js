'use strict';
// What an emitter needs only when things go wrong: an error that nobody hears,
// too many listeners, and listeners whose promises reject.

const { captureRejectionSymbol } = require('events');
const { entriesOf } = require('internal/events/lists');

function inspect(value, options) {
  return require('internal/inspect/inspect').inspect(value, options);
}

function unhandledError(value) {
  if (value instanceof Error) return value;
  let shown;
  try {
    shown = inspect(value);
  } catch {
    shown = value; // Its own way of showing itself is broken.
  }
  const { codedError } = require('internal/errors');
  const message = `Unhandled error. (${shown})`;
  const error = codedError(Error, 'ERR_UNHANDLED_ERROR', message);
  return Object.assign(error, { context: value });
}

// For an emitter, or an EventTarget.
function warnOfLeak(source, type, count, limit, isTarget = false) {
  const [kind, key, owner] = isTarget
    ? ['EventTarget', 'target', 'events']
    : ['EventEmitter', 'emitter', 'emitter'];
  const shown = isTarget
    ? source.constructor.name
    : inspect(source, { depth: -1 });
  const warning = new Error(
    `Possible ${kind} memory leak detected. ${count} ${String(type)} ` +
      `listeners added to ${shown}. MaxListeners ` +
      `is ${limit}. Use ${owner}.setMaxListeners() to increase limit`,
  );
  warning.name = 'MaxListenersExceededWarning';
  process.emitWarning(Object.assign(warning, { [key]: source, type, count }));
}

function reportRejection(emitter, kCapture, error, name, args) {
  if (typeof emitter[captureRejectionSymbol] === 'function') {
    emitter[captureRejectionSymbol](error, name, ...args);
    return;
  }
  // An `error` listener that rejects too must not start this again.
  const wasCapturing = emitter[kCapture];
  emitter[kCapture] = false;
  try {
    emitter.emit('error', error);
  } finally {
    emitter[kCapture] = wasCapturing;
  }
}

// For captureRejections: the entries, each in a function that watches what it
// returns. `kCapture` is the key of the emitter's switch.
function guardEntries(emitter, name, kCapture) {
  return entriesOf(emitter, name).map((entry) => (...args) => {
    const result = Reflect.apply(entry, emitter, args);
    const report = (error) =>
      process.nextTick(reportRejection, emitter, kCapture, error, name, args);
    try {
      const then = result?.then;
      if (typeof then === 'function') then.call(result, undefined, report);
    } catch (error) {
      emitter.emit('error', error);
    }
  });
}

module.exports = { guardEntries, unhandledError, warnOfLeak };
