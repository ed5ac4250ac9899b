'use strict';
// Transform and PassThrough: the shell of modules/transform.h.

const { Duplex } = require('internal/stream/duplex');
const { streamError } = require('internal/stream/errors');
const { inherit } = require('internal/stream/legacy');
const { MEMORY, chooseMark } = require('internal/stream/state');
const natives = binding('stream');

const HELD = Symbol('held callback');

// A program that wants nothing buffered for reading gets the same for writing.
function withMarks(options) {
  if (chooseMark(options, 'readableHighWaterMark') !== 0) return options;
  return {
    ...options,
    highWaterMark: null,
    readableHighWaterMark: 0,
    writableHighWaterMark: options?.writableHighWaterMark || 0,
  };
}

function final(callback) {
  natives.transformFinal(this, this._readableState[MEMORY], callback);
}

// A subclass with a _final() of its own must still flush and end.
function flushAfterOwnFinal() {
  if (this._final === final) return;
  final.call(this, (error) => error && this.destroy(error));
}

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  Duplex.call(this, withMarks(options));
  this._readableState.sync = false; // Its first push needs no _read().
  this[HELD] = null;
  const { transform, flush } = options ?? {};
  if (typeof transform === 'function') this._transform = transform;
  if (typeof flush === 'function') this._flush = flush;
  this.on('prefinish', flushAfterOwnFinal);
}
inherit(Transform, Duplex);

Object.assign(Transform.prototype, {
  _final: final,
  _transform() {
    throw streamError('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },
  _write(chunk, encoding, callback) {
    const memory = this._readableState[MEMORY];
    natives.transformWrite(this, memory, chunk, encoding, callback);
  },
  _read() {
    natives.transformRead(this, this._readableState[MEMORY]);
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

PassThrough.prototype._transform = (chunk, _encoding, callback) => {
  callback(null, chunk);
};

Object.assign(natives.shell, {
  callTransform(chunk, encoding, callback) {
    const memory = this._readableState[MEMORY];
    this._transform(chunk, encoding, (error, output) =>
      natives.transformed(this, memory, error, output, callback),
    );
  },
  callFlush(callback) {
    const memory = this._readableState[MEMORY];
    this._flush((error, output) =>
      natives.flushed(this, memory, error, output, callback),
    );
  },
  hasFlush() {
    return typeof this._flush === 'function';
  },
  push(value) {
    this.push(value);
  },
  hold(callback) {
    this[HELD] = callback;
  },
  takeHeld() {
    const callback = this[HELD];
    this[HELD] = null;
    return callback;
  },
});

module.exports = { PassThrough, Transform };
