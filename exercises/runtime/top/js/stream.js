'use strict';
// require('stream'). The classes' state machines are C: see modules/stream.h.

const { defineLazy } = require('internal/lazy');
const { Duplex, duplexPair } = require('internal/stream/duplex');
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

const LAZY = {
  compose: () => require('internal/stream/compose').compose,
  pipeline: () =>
    promisable(require('internal/stream/pipeline').pipeline, 'pipeline'),
  promises: () => require('stream/promises'),
};
for (const [name, make] of Object.entries(LAZY)) {
  defineLazy(Stream, name, make, true);
}
