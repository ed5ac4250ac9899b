'use strict';
// require('stream'). The classes' state machines are C: see modules/stream.h.

const { defineLazy } = require('internal/lazy');
const { Duplex, duplexPair } = require('internal/stream/duplex');
const { streamError } = require('internal/stream/errors');
const watching = require('internal/stream/finished');
const kinds = require('internal/stream/kinds');
const { Stream } = require('internal/stream/legacy');
const { Readable } = require('internal/stream/readable');
const state = require('internal/stream/state');
const { PassThrough, Transform } = require('internal/stream/transform');
const { Writable } = require('internal/stream/writable');

function promisable(callbackForm, name) {
  const custom = Symbol.for('nodejs.util.promisify.custom');
  const get = () => require('stream/promises')[name];
  return Object.defineProperty(callbackForm, custom, { get, enumerable: true });
}

module.exports = Object.assign(Stream, {
  Stream,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  duplexPair,
  addAbortSignal: watching.addAbortSignal,
  destroy: watching.destroy,
  finished: promisable(watching.finished, 'finished'),
  getDefaultHighWaterMark: state.getDefaultHighWaterMark,
  setDefaultHighWaterMark: state.setDefaultHighWaterMark,
  isDestroyed: kinds.isDestroyed,
  isDisturbed: kinds.isDisturbed,
  isErrored: kinds.isErrored,
  isReadable: kinds.isReadable,
  isWritable: kinds.isWritable,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: state.asBuffer,
});

const OPERATORS = `compose drop every filter find flatMap forEach map reduce some
  take toArray`;
for (const name of OPERATORS.split(/\s+/)) {
  const value = function (...args) {
    if (new.target) throw streamError('ERR_ILLEGAL_CONSTRUCTOR');
    return require('internal/stream/operators')[name](this, ...args);
  };
  Object.defineProperty(value, 'name', { value: name });
  const method = { value, configurable: true, writable: true };
  Object.defineProperty(Readable.prototype, name, method);
}

const LAZY = {
  compose: () => require('internal/stream/compose').compose,
  pipeline: () =>
    promisable(require('internal/stream/pipeline').pipeline, 'pipeline'),
  promises: () => require('stream/promises'),
};
for (const [name, make] of Object.entries(LAZY)) {
  defineLazy(Stream, name, make, true);
}
